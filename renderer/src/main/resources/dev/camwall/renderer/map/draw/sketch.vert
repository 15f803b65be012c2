#version 140

// The part of the screen that the viewport shows: its corner and its size.
uniform vec4 seen;
uniform float yDirection;
uniform bool picking;

// The corner on the screen, then from the middle of its figure along the figure's own axes.
in vec4 place;
// Half the figure's length and width, the radius of its corners, and how far in from the edge it is filled.
in vec4 outline;
// ARGB integers as a little-endian machine stores them.
in vec4 paint;
in vec4 id;

out vec2 inFigure;
flat out vec4 figure;
out vec4 premultiplied;

void main() {
    inFigure = place.zw;
    figure = outline;
    premultiplied = picking ? id.bgra : vec4(paint.bgr * paint.a, paint.a);
    gl_Position = vec4(((place.xy - seen.xy) / seen.zw * 2.0 - 1.0) * vec2(1.0, yDirection), 0.0, 1.0);
}
