/* The warnings of a TRF, of which a damaged file could have thousands. */
#include "rules/event/trf_reader.h"

void trf_warn(const TrfReader *reader, uint64_t column, Code code, Phrase message) {
    enum { MOST_ALIKE = 20 };
    ResultList *const list = reader->list;
    size_t alike = 0;
    for (size_t i = 0; i < list->doubts.count; i++) {
        alike += list->doubts.items[i].code == code;
    }
    if (alike + 1 == MOST_ALIKE) {
        phrase_append(&message, " (any more like this are not listed)");
    }
    if (alike < MOST_ALIKE) {
        const ListDoubt doubt = {code, {{reader->line, column}, message}};
        list->failed |= !ARRAY_PUSH(list->doubts, doubt);
    }
}
