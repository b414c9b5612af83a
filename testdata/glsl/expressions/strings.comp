#version 450
#extension GL_EXT_debug_printf : require
layout(local_size_x = 1) in;
void main() {
    debugPrintfEXT("%d", "one");    // error BadArgument "does not take a string"
    "alone";                        // error TypeMismatch
    true ? "a" : "b";               // error BadOperand
}
