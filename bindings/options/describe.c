// Prints the catalog's description, from which bindings/options writes typed options.
#include <warren/warren.h>

#include <stdio.h>

int main(void) {
    const char* description = warren_describe();
    return description == NULL || puts(description) == EOF;
}
