// 0 blends a colour, 1 dithers to a ramp of `wash_steps` inks, and 2 steps along the palette's ramps.
uniform int wash_kind;
uniform int wash_steps;
uniform vec4 wash_colors[16];

vec4 stepped(vec4 color, int count) {
    int ink = nearest_ink(color.rgb);
    for (int index = 0; index < count; index++) ink = wash_steps < 0 ? darker_ink(ink) : lighter_ink(ink);
    return vec4(ink_color(ink), 1.0);
}

vec4 snapped(vec4 color) {
    return wash_kind == 2 ? stepped(color, 0) : color;
}

vec4 washed(vec4 color, float amount, vec2 cell) {
    amount = clamp(amount, 0.0, 1.0);
    float threshold = bayer(cell + 0.5);
    if (wash_kind == 2) {
        int count = int(amount * abs(float(wash_steps)) + 1.0 - threshold);
        return count == 0 ? color : stepped(color, count);
    }
    vec4 above = wash_colors[0] * amount;
    if (wash_kind == 1) {
        int ink = min(int(dot(color.rgb, vec3(0.3, 0.59, 0.11)) * float(wash_steps)), wash_steps - 1);
        above = amount > threshold ? wash_colors[ink] : vec4(0.0);
    }
    return above + color * (1.0 - above.a);
}
