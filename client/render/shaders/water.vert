layout(location = 0) in vec3 vertex_position;

out vec3 position;

void main() {
    position = vertex_position;
    place(position);
}
