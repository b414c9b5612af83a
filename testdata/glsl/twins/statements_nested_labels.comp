#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Values { int values[]; };

void main() {
    int selector = values[0] & 3;
    values[1] = (selector == 0 ? 12 : selector == 1 ? 10 : 7) + 31;
}
