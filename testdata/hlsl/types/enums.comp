enum Plain { first, second, tenth = 10, eleventh, sum = second + eleventh };
enum class Mode : uint { off, on = 0x80000000 };

_Static_assert(second == 1 && Plain::eleventh == 11 && sum == 12, "values");
_Static_assert(Mode::off < Mode::on && (uint)Mode::on == 0x80000000u, "scoped");
static const Plain both = second | tenth;
_Static_assert(both == 11, "flags");

[numthreads(1, 1, 1)]
void main() {}
