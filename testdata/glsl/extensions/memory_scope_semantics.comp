#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { uint u; };
const int buffers = gl_StorageSemanticsBuffer;
layout(constant_id = 0) const int chosen = 0;
void main() {
    atomicLoad(u, gl_ScopeDevice, chosen, 0);                          // error BadArgument "specialization"
    atomicLoad(u, 9, 0, 0);                                            // error BadArgument "gl_Scope"
    atomicLoad(u, gl_ScopeDevice, buffers, gl_SemanticsRelease);       // error BadArgument "gl_SemanticsRelease"
    atomicStore(u, 1u, gl_ScopeDevice, buffers, gl_SemanticsAcquire);  // error BadArgument "gl_SemanticsAcquire"
    atomicAdd(u, 1u, gl_ScopeDevice, 0, gl_SemanticsAcquire);          // error BadArgument "need storage semantics"
    atomicAdd(u, 1u, gl_ScopeDevice, 1, 0);                            // error BadArgument "gl_StorageSemantics"
    atomicAdd(u, 1u, int(u), 0, 0);                                    // error NotConstant "scope"
    memoryBarrier(gl_ScopeDevice, buffers, gl_SemanticsRelaxed);       // error BadArgument "acquire, release"
}
