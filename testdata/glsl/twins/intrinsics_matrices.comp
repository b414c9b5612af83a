#version 450
layout(binding = 0) buffer F { vec4 f[]; };
layout(binding = 1) buffer N { ivec4 n[]; };

void main() {
    vec3 top = f[0].xyz, bottom = f[1].xyz;
    f[4].xy = vec2(dot(top, f[2].xyz), dot(bottom, f[2].xyz));
    f[5].xyz = f[2].x * top + f[2].y * bottom;
    f[6] = vec4(dot(top, top), dot(top, bottom), dot(bottom, top), dot(bottom, bottom));
    f[7] = f[0].xxyy * f[1].xyxy;
    f[8].x = top.x * bottom.y - top.y * bottom.x + dot(f[0], f[1]) + 2 * bottom.z + abs(top.y);
    ivec4 k = n[0];
    n[1] = k.xxzz * k.xzxz + k.yyww * k.ywyw;
    n[2].xy = k.xz * n[3].x + k.yw * n[3].y;
    n[2].z = int(all(bvec4(k))) + 2 * int(any(greaterThan(max(top, bottom), vec3(0.5))));
}
