#version 450
layout(local_size_x = 1) in;
int variable;
const int none;                                   // error BadDeclaration "needs an initializer"
const int late = variable;                        // error NotConstant
float quiet[late];
layout(constant_id = 1) const int first = 1;
layout(constant_id = 1) const int second = 2;     // error LayoutConflict "already in use"
layout(constant_id = 2) const vec2 pair = vec2(0); // error BadLayout "scalar"
layout(constant_id = 3) int notConst = 0;         // error BadLayout "const scalar"
layout(binding = first) uniform sampler2D s;      // error NotConstant "specialization constant"
shared int preset = 1;                            // error BadDeclaration "GL_EXT_null_initializer"
void main() {
    const int local = variable;
    local = 1;                                    // error BadAccess
}
