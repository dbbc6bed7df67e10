#include "parser/text/suggest.h"

#include "parser/text/text.h"

#include <stdio.h>

void suggest_consider(Suggestion *suggestion, const char *name) {
    const Slice typed = suggestion->typed;
    const bool abbreviates = typed.length >= 2 && typed.length <= strlen(name) &&
                             memcmp(name, typed.data, typed.length) == 0;
    const size_t distance = abbreviates ? 1 : text_distance(typed, slice_of(name));
    if (distance <= 1 + typed.length / 3 &&
        (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

Question suggest_question(const Suggestion *suggestion, const char *prefix) {
    Question question = {""};
    if (suggestion->best) {
        snprintf(question.text, sizeof question.text, "; did you mean '%s%s'?", prefix,
                 suggestion->best);
    }
    return question;
}
