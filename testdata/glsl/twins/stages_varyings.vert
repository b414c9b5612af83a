#version 450
layout(location = 0) in vec4 p;
layout(location = 1) in float extraIn;
layout(location = 0) out vec3 normal;
layout(location = 1) out float chosen;
layout(location = 2) out mat2 frame;
layout(location = 4) out uint flag;
layout(location = 5) out float extra;
out float gl_ClipDistance[8];

void main() {
    normal = p.xyz;
    gl_Position = p;
    gl_ClipDistance = float[](p.z, 0, 0, 0, p.w, p.z, p.y, p.x);
    frame = mat2(p);
    flag = uint(gl_InstanceIndex > 0);
    chosen = 2;
    extra = extraIn * 2;
}
