#version 450
#extension GL_EXT_made_up : require // error UnknownExtension "extension not supported: GL_EXT_made_up"
shared float total;
void main() {
    subgroupElect();       // error Unavailable "requires extension GL_KHR_shader_subgroup_basic"
    gl_SubgroupSize;       // error Unavailable "requires extension GL_KHR_shader_subgroup_basic"
    atomicAdd(total, 1.0); // error Unavailable "atomicAdd(float, float): requires extension GL_EXT_shader_atomic_float"
    gl_FragCoord;          // error Unavailable "requires the fragment stage"
#extension GL_ARB_shader_clock : warn
    clock2x32ARB();        // warning ExtensionUsed "GL_ARB_shader_clock"
#extension GL_ARB_shader_clock : disable
    clock2x32ARB();        // error Unavailable
}
