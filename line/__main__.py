from line.cli.main import main

raise SystemExit(main())
