[numthreads(1, 1, 1)]
void main() {
    template <typename T> struct Missing<T, 1> {};   // error BadTemplate "inside a function"
    template <typename T> struct Box { T item; };    // error BadTemplate "inside a function"
    Box<int> box;
}
