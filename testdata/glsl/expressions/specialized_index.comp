#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const int n = 2;
void main() {
    float direct[n], derived[n + 1];
    direct[1] = derived[6];
    direct[2] = 0.0;        // error BadIndex "whose default length is 2"
}
