/* The peer of `dump`: prints the CPU seconds that libyaml's emitter alone takes to write the events
 * of the YAML on standard input. As in `dump`, each event is made, then emitted. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <yaml.h>

enum { BATCH = 4096 };

/* NOLINTNEXTLINE(readability-non-const-parameter): libyaml sets the signature. */
static int discard(void *context, unsigned char *data, size_t size) {
    (void)context, (void)data, (void)size;
    return 1;
}

static void emit_copy(yaml_emitter_t *emitter, const yaml_event_t *event) {
    yaml_event_t copy = *event; /* only a scalar owns memory, as there are no tags or anchors */
    if (event->type == YAML_SCALAR_EVENT) {
        yaml_scalar_event_initialize(&copy, NULL, NULL, event->data.scalar.value,
                                     (int)event->data.scalar.length, 1, 1,
                                     event->data.scalar.style);
    }
    if (!yaml_emitter_emit(emitter, &copy)) {
        exit(1);
    }
}

int main(void) {
    static yaml_event_t events[BATCH];
    yaml_parser_t parser;
    yaml_emitter_t emitter;
    clock_t spent = 0;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, stdin);
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, discard, NULL);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    for (size_t count = BATCH; count == BATCH;) {
        count = 0;
        while (count < BATCH && yaml_parser_parse(&parser, &events[count]) &&
               events[count].type != YAML_NO_EVENT) {
            count++;
        }
        const clock_t start = clock();
        for (size_t i = 0; i < count; i++) {
            emit_copy(&emitter, &events[i]);
        }
        spent += clock() - start;
        for (size_t i = 0; i < count; i++) {
            yaml_event_delete(&events[i]);
        }
    }
    printf("%f\n", (double)spent / CLOCKS_PER_SEC);
    return parser.error != YAML_NO_ERROR;
}
