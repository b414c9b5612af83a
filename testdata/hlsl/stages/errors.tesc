struct Point { float3 position : POSITION; };

[domain("hexagon")]                    // error BadAttribute "tri, quad, isoline"
[shader("pixel")]                      // error BadEntryPoint "being compiled as a hull shader"
[outputcontrolpoints(3)]
Point main(InputPatch<Point, 3> given) { return given[0]; }
