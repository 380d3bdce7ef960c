"""A student's work on assignments, and its way to the teacher: hand-ins, grades and SCORM."""
