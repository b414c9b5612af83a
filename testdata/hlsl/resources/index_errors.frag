StructuredBuffer<float4> colors;

struct Node {
    float weight;
    ConstantBuffer<Node> next;                                  // error BadDeclaration "Node"
    float follow() {
        ConstantBuffer<Node> local = shared_node;
        Node copy = local;
        return copy.weight;
    }
    static ConstantBuffer<Node> shared_node;                    // error BadDeclaration "Node"
};

float4 main() : SV_Target {
    return colors[-1];                                          // error BadIndex "out of range"
}
