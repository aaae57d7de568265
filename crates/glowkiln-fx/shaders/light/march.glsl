uniform sampler2D field;

const int ARRIVED = 0, LEFT = 1, HIT = 2, LOST = 3;

struct Ray {
    int end;
    float clear;
    ivec2 cell;
    ivec2 before;
};

bool in_field(ivec2 cell) {
    return all(lessThan(uvec2(cell), uvec2(textureSize(field, 0))));
}

// Leaps through open space, and near what is solid visits every pixel on the way, a side at a time.
Ray march(vec2 from, vec2 to, float cone) {
    float whole = distance(from, to);
    vec2 way = (to - from) / max(whole, 1e-6);
    vec2 forward = step(0.0, way);
    vec2 per_pixel = 1.0 / max(abs(way), 1e-6);
    Ray ray = Ray(LOST, 1.0, ivec2(floor(from)), ivec2(floor(from)));
    float along = 0.0;
    for (int steps = 0; steps < 160; steps++) {
        if (!in_field(ray.cell)) { ray.end = LEFT; break; }
        float room = texelFetch(field, ray.cell, 0).a * 63.75;
        if (room == 0.0) { ray.end = HIT; break; }
        ray.before = ray.cell;
        float leap = 0.875 * room - 1.5;
        if (cone > 0.0) {
            float gap = read(field, from + way * along).a * 63.75 - 0.5;
            ray.clear = min(ray.clear, gap / max(cone * along, 0.01));
            leap *= 0.5;
        }
        if (leap > 1.01) {
            along += leap;
            ray.cell = ivec2(floor(from + way * along));
        } else {
            vec2 exits = abs(vec2(ray.cell) + forward - from) * per_pixel;
            along = min(exits.x, exits.y);
            ray.cell += (2 * ivec2(forward) - 1) * (exits.x < exits.y ? ivec2(1, 0) : ivec2(0, 1));
        }
        if (along >= whole) { ray.end = ARRIVED; break; }
    }
    return ray;
}
