// The weights 1 4 6 4 1, both ways, in three taps each way.
uniform sampler2D source;

vec4 shade(vec2 position) {
    vec4 sum = vec4(0.0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            sum += float((6 - x * x) * (6 - y * y)) * read(source, position + 1.2 * vec2(x, y));
        }
    }
    return sum / 256.0;
}
