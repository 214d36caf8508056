/* Progetto LASD 2008 - Coppola Raffaele */
#ifndef TJ_H
#define TJ_H
#include <stdio.h>
#include <stdlib.h>
#define TOT 6
#define RANGE 18
#define NUM 3
typedef struct Tnodo { int info; struct Tnodo *left, *right; } Tnodo;
int abr_insert(Tnodo **, int);     /* O(h) */
void abr_delete(Tnodo **, int);    /* O(h) */
void abr_print(Tnodo *);           /* O(n) */
void partita(Tnodo **, Tnodo **);  /* O(NUM*h) */
#endif
