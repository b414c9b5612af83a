#version 450
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_ARB_post_depth_coverage : require
#pragma use_storage_buffer
layout(post_depth_coverage, sample_interlock_ordered) in;
layout(depth_unchanged) out float gl_FragDepth;
layout(binding = 0) buffer Data { float depth; };
void main() {
    beginInvocationInterlockARB();
    gl_FragDepth = depth;
    endInvocationInterlockARB();
}
// CHECK-DAG: OpExecutionMode %main PostDepthCoverage
// CHECK-DAG: OpExecutionMode %main EarlyFragmentTests
// CHECK-DAG: OpExecutionMode %main SampleInterlockOrderedEXT
// CHECK-DAG: OpExecutionMode %main DepthUnchanged
// CHECK-DAG: OpTypePointer StorageBuffer %Data
