// The amplitude, waves for each row, and the phases of two trains of waves.
uniform vec4 ripple;

float row_shift(float row, float share) {
    float turns = (row - area.y) * ripple.y;
    return floor(ripple.x * share * (0.7 * wave(turns + ripple.z) + 0.4 * wave(turns * 2.375 - ripple.w)) + 0.5);
}
