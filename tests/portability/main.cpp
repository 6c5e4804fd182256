// Prints the tour, which must equal expected.txt on every toolchain, and tests what an engine relies on.
#include "tour.hpp"

namespace {

std::atomic<long> stray_allocations;

warren::String take_tour() {
    tour::Log log;
    tour::visit_mazes(log);
    tour::visit_levels(log);
    tour::visit_steps(log);
    return log.text();
}

bool threads_agree([[maybe_unused]] const warren::String& alone) {
    std::atomic<bool> agree = true;
#ifndef __EMSCRIPTEN__
    const auto compare = [&] {
        if (take_tour() != alone) agree = false;
    };
    std::thread other{compare};
    compare();
    other.join();
#endif
    return agree;
}

}  // namespace

// ThreadSanitizer brings its own.
#ifndef WITH_THREAD_SANITIZER
void* operator new(std::size_t bytes) {
    ++stray_allocations;
    return std::malloc(bytes);
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }
#endif

void engine::assert_failed(const char* message) {
    std::printf("assert handler: %s\n", message);
    std::fflush(stdout);
    std::_Exit(0);
}

int main() {
    stray_allocations = 0;
    {
        const warren::String text = take_tour();
        std::fputs(text.c_str(), stdout);
        std::printf("allocations past the allocator: %ld\n", stray_allocations.load());
        if (!threads_agree(text)) std::puts("threads make different maps");
    }
    if (engine::allocations == 0) std::puts("the allocator is not used");
    std::printf("blocks not released: %ld\n", engine::allocations - engine::releases);

    // Reading a failed result ends in the assert handler.
    return warren::generate(warren::Bsp{.size = {0, 5}}, warren::Seed{})->size().width;
}
