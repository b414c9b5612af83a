float4 main(
    [[vk::builtin("PointSize")]] float size : SIZE,          // warning Ignored "takes a location"
    [[vk::builtin("HelperInvocation")]] bool helper : HELP,  // error BadAttribute "vertex stage has no"
    [[vk::builtin("BaseVertex")]] out int base : BASE,       // error BadAttribute "no built-in 'out' variable BaseVertex"
    [[vk::builtin("DrawIndex")]] int draw : DRAW,
    [[vk::builtin("PointSize")]] out float scaled : SCALED) : SV_Position {
    base = draw;
    scaled = size;
    return helper;
}
