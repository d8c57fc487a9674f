layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_colour;
layout(location = 3) in vec4 vertex_finish;

uniform vec3 offset;

out vec3 position;
flat out vec3 face_normal;
flat out vec3 tangent;
flat out vec4 colour;
flat out vec3 finish;  // The pattern's layer, gloss and glow.

void main() {
    position = vertex_position;
    face_normal = vertex_normal;
    vec3 level = abs(face_normal.z) > 0.7 ? vec3(1.0, 0.0, 0.0) : cross(vec3(0.0, 0.0, 1.0), face_normal);
    tangent = normalize(level - face_normal * dot(level, face_normal));
    colour = vec4(to_linear(vertex_colour.rgb), vertex_colour.a);
    finish = vec3(vertex_finish.x * 255.0, vertex_finish.yz);
    place(position + offset);
}
