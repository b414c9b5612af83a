#version 450
layout(lines_adjacency) in;
layout(points, max_vertices = 2) out;
