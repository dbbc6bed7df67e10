/* Each alias joins two sets of names, so that pairs may be given in any order and may form chains.
 * A set goes by the name that was last on the right. */
#include "rules/archive/aliases.h"

#include "parser/text/text.h"

#include <stdlib.h>

static size_t end_of_chain(const Aliases *aliases, size_t number) {
    while (aliases->names.items[number].stands != number) {
        number = aliases->names.items[number].stands;
    }
    return number;
}

/* INDEX_NONE if memory ran out. */
static size_t add_name(Aliases *aliases, Slice name, FoldText *fold) {
    Buffer key = {0};
    name_add_key(&key, name, fold);
    size_t number = key.failed ? INDEX_NONE : index_add(&aliases->keys, buffer_slice(&key));
    if (number == aliases->names.count && !ARRAY_PUSH(aliases->names, ((Alias){name, number}))) {
        number = INDEX_NONE;
    }
    buffer_free(&key);
    return number;
}

Phrase aliases_add(Aliases *aliases, Slice pair, FoldText *fold) {
    const Slice left = text_trim(text_next_item(&pair, '='));
    const Slice right = text_trim(pair);
    if (!name_is_known(left) || !name_is_known(right) ||
        text_find_char(right, '=') < right.length) {
        return phrase("use two names with = between them, as in 'Addie=Example, Ada'");
    }
    const size_t one = add_name(aliases, left, fold);
    const size_t other = one == INDEX_NONE ? INDEX_NONE : add_name(aliases, right, fold);
    if (other == INDEX_NONE) {
        return phrase("out of memory");
    }
    aliases->names.items[end_of_chain(aliases, one)].stands = end_of_chain(aliases, other);
    return (Phrase){""};
}

Slice aliases_find(const Aliases *aliases, Slice key) {
    const size_t number = aliases ? index_find(&aliases->keys, key) : INDEX_NONE;
    if (number == INDEX_NONE) {
        return slice_of("");
    }
    return aliases->names.items[end_of_chain(aliases, number)].name;
}

void aliases_free(Aliases *aliases) {
    index_free(&aliases->keys);
    free(aliases->names.items);
}
