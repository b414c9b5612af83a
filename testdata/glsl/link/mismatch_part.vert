#version 450
struct Light { vec4 color; };
uniform Light light;                    // error DeclarationMismatch "whose member 'color' has the type vec4 here but vec3"
float scale;                            // error DeclarationMismatch "as 'global' here and as 'uniform'"
uniform Block { int a; int c; };        // error DeclarationMismatch "'c' is in the place that member 'b' has"
layout(location = 2) out vec4 position; // error DeclarationMismatch "has location 2 here but 1"
out int index;                          // error DeclarationMismatch "'flat' in only one"
const int count = 4;                    // error DeclarationMismatch "different initialiser"
float table[];                          // error DeclarationMismatch "indexed with 2"
uniform Other { float shared_name; };   // error DeclarationMismatch "a member of block 'Other' here"
float seed = 1.0;

float twice() { return table[2]; }      // error DuplicateDefinition
