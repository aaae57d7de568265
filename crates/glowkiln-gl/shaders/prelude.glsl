// Phones would otherwise compute in 16 bits.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
precision highp usampler2D;

// The size in pixels of what is being drawn on.
uniform vec2 resolution;
// From GL's window coordinates to those pixels: an offset, and -1 where rows run upward.
// Last, 1 if the quads' normals are wanted.
uniform vec4 window_to_pixels;
