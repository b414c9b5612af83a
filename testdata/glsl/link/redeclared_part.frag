#version 450
float height() { return gl_FragCoord.y; }
//                      ^ error DeclarationMismatch "must redeclare it too"
