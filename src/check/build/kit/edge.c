/* Linked just before the hand-in's own files, so its code and its variables start at these addresses. */
void tj_code_edge(void) {}
void *tj_data_edge = (void *)1;
void *tj_zeros_edge = 0;
