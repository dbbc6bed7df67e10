/* Run at build time: writes the man page or a shell's completions from the tables in usage.c. */
#include "cli/dist/manuals.h"

#include <stdio.h>
#include <string.h>

void put(const char *text, const char *special, const char *const *replacements) {
    for (; *text; text++) {
        const char *const found = strchr(special, *text);
        if (found) {
            fputs(replacements[found - special], stdout);
        } else {
            putchar(*text);
        }
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*write)(void);
    } KINDS[] = {{"1", write_man}, {"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};
    for (size_t i = 0; i < sizeof KINDS / sizeof KINDS[0] && argc == 2; i++) {
        if (strcmp(argv[1], KINDS[i].name) == 0) {
            KINDS[i].write();
            return fflush(stdout) != 0;
        }
    }
    fputs("usage: manuals 1|bash|zsh|fish\n", stderr);
    return 2;
}
