#include "cli/options/options.h"
#include "tests/fuzz/fuzz.h"

/* Whatever a config file holds, it cannot name an output or overrule the command line. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Options options = {.command = (Command)(size % COMMAND_COUNT)};
    options_set(&options, options_find(slice_of("en-passant"), COMMAND_CHECK), "either");
    config_apply(&options, "config", (Slice){(const char *)data, size});
    require(options.reading.judge.en_passant == EP_EITHER);
    require(!option_given(&options, OPTION_OUTPUT) && !option_given(&options, OPTION_IN_PLACE));
    options_free(&options);
    return 0;
}
