#version 450
layout(triangles, cw) in; // error DeclarationMismatch "declares a different"
