#version 450
// flags: -V --no-link
float imported(float x);
float exported(float x) { return imported(x); }
// CHECK-DAG: LinkageAttributes {{.*}}imported{{.*}} Import
// CHECK-DAG: LinkageAttributes {{.*}}exported{{.*}} Export
// CHECK-NOT: OpEntryPoint
