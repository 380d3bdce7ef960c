"""Graphs from the textbooks' own figures, as text."""

# Russell and Norvig, Artificial Intelligence: A Modern Approach. The roads, and the straight-line
# distances to Bucharest.
_ROADS = (
    "Arad,Zerind,75;Arad,Sibiu,140;Arad,Timisoara,118;Zerind,Oradea,71;Oradea,Sibiu,151;"
    "Timisoara,Lugoj,111;Lugoj,Mehadia,70;Mehadia,Drobeta,75;Drobeta,Craiova,120;"
    "Craiova,Rimnicu Vilcea,146;Craiova,Pitesti,138;Sibiu,Fagaras,99;Sibiu,Rimnicu Vilcea,80;"
    "Rimnicu Vilcea,Pitesti,97;Fagaras,Bucharest,211;Pitesti,Bucharest,101;Bucharest,Giurgiu,90;"
    "Bucharest,Urziceni,85;Urziceni,Hirsova,98;Hirsova,Eforie,86;Urziceni,Vaslui,142;"
    "Vaslui,Iasi,92;Iasi,Neamt,87"
)
_STRAIGHT = (
    "Arad,366;Bucharest,0;Craiova,160;Drobeta,242;Eforie,161;Fagaras,176;Giurgiu,77;Hirsova,151;"
    "Iasi,226;Lugoj,244;Mehadia,241;Neamt,234;Oradea,380;Pitesti,100;Rimnicu Vilcea,193;Sibiu,253;"
    "Timisoara,329;Urziceni,80;Vaslui,199;Zerind,374"
)
ROMANIA = "\n".join(
    ['"{}" -- "{}" {}'.format(*road.split(",")) for road in _ROADS.split(";")]
    + ['h("{}") = {}'.format(*town.split(",")) for town in _STRAIGHT.split(";")]
)


def _edges(sign, listed):
    edges = [each.split() for each in listed.split(",")]
    return "\n".join(" ".join([start, sign, *rest]) for start, *rest in edges)


# Cormen, Leiserson, Rivest and Stein, Introduction to Algorithms, third edition.
CLRS_BFS = _edges("--", "r s,r v,s w,w t,w x,t x,t u,x u,x y,u y")  # Figure 22.3
CLRS_DFS = _edges("->", "u v,u x,v y,x v,y x,w y,w z,z z")  # Figure 22.4
CLRS_STRONG = _edges("->", "a b,b c,b e,b f,c d,c g,d c,d h,e a,e f,f g,g f,g h,h h")  # Figure 22.9
CLRS_TREE = _edges(  # Figure 23.1
    "--", "a b 4,a h 8,b c 8,b h 11,c d 7,c f 4,c i 2,d e 9,d f 14,e f 10,f g 2,g h 1,g i 6,h i 7"
)
CLRS_BELLMAN_FORD = _edges(  # Figure 24.4, with the edges in the order that it relaxes them
    "->", "t x 5,t y 8,t z -4,x t -2,y x -3,y z 9,z x 7,z s 2,s t 6,s y 7"
)
CLRS_DIJKSTRA = _edges(  # Figure 24.6
    "->", "s t 10,s y 5,t x 1,t y 2,y t 3,y x 9,y z 2,x z 4,z x 6,z s 7"
)
