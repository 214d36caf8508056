/* Tom e Jerry
   Alberi realizzati con un vettore di record (come sul libro), -1 = nil.
   Per turno intendo una mossa di Jerry seguita da una di Tom. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define N 6
#define K 14
#define T 16
#define NIL -1
typedef struct { int chiave, sx, dx; } record;
record M[4*N]; int primoLibero;

int Inserimento(int r, int k) {
	if (r==NIL) { r=primoLibero++; M[r].chiave=k; M[r].sx=M[r].dx=NIL; }
	else if (k<M[r].chiave) M[r].sx=Inserimento(M[r].sx,k);
	else if (k>M[r].chiave) M[r].dx=Inserimento(M[r].dx,k);
	return r;
}
int Cancellazione(int r, int k) {
	int m;
	if (r==NIL) return NIL;
	if (k<M[r].chiave) M[r].sx=Cancellazione(M[r].sx,k);
	else if (k>M[r].chiave) M[r].dx=Cancellazione(M[r].dx,k);
	else if (M[r].sx==NIL) return M[r].dx;
	else if (M[r].dx==NIL) return M[r].sx;
	else { m=M[r].dx; while (M[m].sx!=NIL) m=M[m].sx; M[r].chiave=M[m].chiave; M[r].dx=Cancellazione(M[r].dx,M[m].chiave); }
	return r;
}
void VisitaSimmetrica(int r) { if (r!=NIL) { VisitaSimmetrica(M[r].sx); printf("%d, ",M[r].chiave); VisitaSimmetrica(M[r].dx); } }
int Figlio(int r, int d) {
	if (M[r].sx==NIL && M[r].dx==NIL) return r;
	if (M[r].sx==NIL) return M[r].dx;
	if (M[r].dx==NIL) return M[r].sx;
	return d ? M[r].dx : M[r].sx;
}
int Simulazione(int *rt, int *rj) {
	int t=*rt, j=*rj, turni=0;
	while (M[t].chiave!=M[j].chiave) {
		if (Figlio(t,0)==t && Figlio(j,0)==j) {
			*rt=Inserimento(*rt,M[j].chiave);
			*rj=Cancellazione(*rj,M[j].chiave);
			t=*rt; j=*rj;
			if (j==NIL) return turni;
		} else {
			if (turni==T) return turni;
			turni++;
			j=Figlio(j,M[j].chiave>M[t].chiave);
			if (M[t].chiave!=M[j].chiave) t=Figlio(t,M[t].chiave<M[j].chiave);
		}
	}
	printf("Tom cattura Jerry.\n");
	Cancellazione(*rj,M[j].chiave);
	return turni;
}
int Costruzione(char *nome, int manuale) {
	int r=NIL, fine=primoLibero+N, k;
	while (primoLibero<fine) {
		if (manuale) { printf("Si inserisca una chiave per %s: ",nome); scanf("%d",&k); } else k=rand()%K+1;
		if (1<=k && k<=K) r=Inserimento(r,k);
	}
	return r;
}
void Stato(int t, int j) { printf("A(Tom) = "); VisitaSimmetrica(t); printf("\nA(Jerry) = "); VisitaSimmetrica(j); printf("\n"); }
int main() {
	int t=NIL, j=NIL, s;
	srand(time(NULL));
	do {
		printf("\nI.   Costruzione casuale\nII.  Costruzione manuale\nIII. Simulazione\nIV.  Termine\nSi digiti il numero (in cifre): ");
		scanf("%d",&s);
		if (s==1||s==2) { primoLibero=0; t=Costruzione("Tom",s==2); j=Costruzione("Jerry",s==2); }
		else if (s==3 && j!=NIL) { Stato(t,j); printf("I turni svolti risultano essere %d.\n",Simulazione(&t,&j)); Stato(t,j); }
	} while (s!=4);
	return 0;
}
