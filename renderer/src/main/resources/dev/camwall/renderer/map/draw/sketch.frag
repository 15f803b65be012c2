#version 140

uniform bool picking;

in vec2 inFigure;
flat in vec4 figure;
in vec4 premultiplied;
out vec4 color;

// Every figure is a box with round corners: a disc and a line are its extremes.
void main() {
    vec2 beyond = abs(inFigure) - figure.xy + figure.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - figure.z;
    float coverage = clamp(0.5 - max(outside, -outside - figure.w), 0.0, 1.0);
    // Ids must not mix, so a pixel goes wholly to a figure that covers most of it.
    color = premultiplied * (picking ? step(0.5, coverage) : coverage);
}
