// None is `flat`, which is very slow on Metal; whole numbers travel as floats and are rounded.

#if defined(BOXES) || defined(DISCS) || defined(POLYGONS) || defined(TRIANGLES)
#define SHAPES
#endif

// An image's texel; a box's pixels from its centre; a disc's radii from its centre.
VARYING vec2 v_uv;
// The centres of an image's corner texels; a box's outer and inner half sizes; a disc's hole and half angle; a list of edges or sides.
VARYING vec4 v_bounds;
VARYING vec4 v_color;
// The kind; an image's page or a box's radius; 1 if smooth; 0 if additive.
VARYING vec4 v_mode;
#if defined(LOOKS) || defined(CUSTOM)
// An image's source corners.
VARYING vec4 v_source;
#endif
#ifdef PAINTS
// The position in a gradient's coordinates or a pattern's texels, and the paint's table offset. Last, for
// a pattern of plain colours, its page plus 1: negative unless it repeats both ways.
VARYING vec4 v_paint;
// A pattern's corner on its page, and its size.
VARYING vec4 v_tile;
#endif
#ifdef CLIPS
VARYING vec4 v_clip;
VARYING vec2 v_clip_edges;
#endif
#ifdef STYLES
VARYING vec4 v_flash;
// The glow's strength; 1 if it only glows; 1 if the light map applies.
VARYING vec3 v_light;
#endif
#ifdef INKS
// The table offset of the colours, or 0.
VARYING float v_palette;
#endif
#ifdef LOOKS
VARYING vec4 v_outline;
// The share of pixels left out; 1 for a clean turn; the dither's origin.
VARYING vec4 v_look;
#endif
#ifdef MAPS
// The offset and page of the normals and glow mask, and 1 if there are any.
VARYING vec4 v_maps;
// The image's own axes on screen, of length 1.
VARYING vec4 v_axes;
#endif
