#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <stdbool.h>
#define TOT 6
#define RANGE 30
#define NUM 5
#define PULISCI system("cls")

typedef struct TNodo{
        char proprietario;
        int valore;
        struct TNodo *FiglioDestro,*FiglioSinistro;
}TNodo;
TNodo *AlberoTom=NULL,*AlberoJerry=NULL;

bool Inserisci(TNodo **Radice,int Valore,char Chi){
     if(*Radice==NULL){
          TNodo Nuovo={Chi,Valore,NULL,NULL};
          *Radice=(TNodo*)malloc(sizeof(TNodo)); **Radice=Nuovo;
          return true;
     }
     if(Valore>(*Radice)->valore) return Inserisci(&(*Radice)->FiglioDestro,Valore,Chi);
     if(Valore<(*Radice)->valore) return Inserisci(&(*Radice)->FiglioSinistro,Valore,Chi);
     return false;
}
void Cancella(TNodo **Posto){
     TNodo *Vecchio=*Posto;
     if(Vecchio->FiglioSinistro==NULL) *Posto=Vecchio->FiglioDestro;
     else if(Vecchio->FiglioDestro==NULL) *Posto=Vecchio->FiglioSinistro;
     else{
          Posto=&Vecchio->FiglioSinistro;
          while((*Posto)->FiglioDestro) Posto=&(*Posto)->FiglioDestro;
          Vecchio->valore=(*Posto)->valore;
          Cancella(Posto); return;
     }
     free(Vecchio);
}
void Stampa(TNodo *R,int Livello){
     if(R==NULL) return;
     Stampa(R->FiglioSinistro,Livello+1);
     printf("   chiave %d (livello %d)\n",R->valore,Livello);
     Stampa(R->FiglioDestro,Livello+1);
}
void StampaTutto(){ printf("Albero di Tom\n");Stampa(AlberoTom,0);printf("Albero di Jerry\n");Stampa(AlberoJerry,0); }
TNodo **Avanza(TNodo **P,int Avversario){
     TNodo *N=*P;
     if(N->FiglioDestro&&N->FiglioSinistro){
          if(N->proprietario=='J') return N->valore>Avversario?&N->FiglioDestro:&N->FiglioSinistro;
          return N->valore<Avversario?&N->FiglioDestro:&N->FiglioSinistro;
     }
     if(N->FiglioDestro) return &N->FiglioDestro;
     if(N->FiglioSinistro) return &N->FiglioSinistro;
     return P;
}
void Gioca(){
     int Turno=0; char Risposta='n'; bool Chiedi=true;
     StampaTutto();
     while(true){
          TNodo **T=&AlberoTom,**J=&AlberoJerry;
          Turno++;
          while((*T)->valore!=(*J)->valore&&(Avanza(T,0)!=T||Avanza(J,0)!=J)){
               J=Avanza(J,(*T)->valore);
               if((*T)->valore!=(*J)->valore) T=Avanza(T,(*J)->valore);
          }
          if((*T)->valore==(*J)->valore){ Cancella(J); printf("TOM HA CATTURATO JERRY\n"); break; }
          Inserisci(&AlberoTom,(*J)->valore,'T'); Cancella(J);
          if(Turno==NUM||AlberoJerry==NULL){ printf("JERRY VINCE\n"); break; }
          if(Chiedi){
               printf("Fine del turno %d. Vuoi vedere gli alberi? (s/n, t=non chiedere piu') ",Turno);
               scanf(" %c",&Risposta);
               if(Risposta=='s') StampaTutto();
               if(Risposta=='t') Chiedi=false;
          }
     }
     printf("Numero di turni giocati:\n%d\n",Turno);
     StampaTutto();
}
void Carica(TNodo **A,char *Nome,bool Mano){
     int Messi=0,V;
     while(*A) Cancella(A);
     while(Messi<TOT){
          if(Mano){printf("Inserisci un valore per %s: ",Nome);scanf("%d",&V);} else V=rand()%RANGE+1;
          if(V>=1&&V<=RANGE&&Inserisci(A,V,Nome[0])) Messi++;
          else if(Mano) printf("Errore, riprova\n");
     }
}
int main(){
    int S,S2;
    srand(time(NULL));
    do{
       PULISCI;
       printf("1) Gestione alberi\n2) Partita\n0) Esci\n"); S=0; scanf("%d",&S);
       if(S==1) do{
            printf("   1) Riempimento casuale\n   2) Riempimento manuale\n   3) Visualizza\n   0) Indietro\n"); S2=0; scanf("%d",&S2);
            if(S2==1||S2==2){Carica(&AlberoTom,"Tom",S2==2);Carica(&AlberoJerry,"Jerry",S2==2);}
            if(S2==3) StampaTutto();
       }while(S2!=0);
       if(S==2){ if(AlberoJerry) Gioca(); else printf("Devi prima riempire gli alberi\n"); system("pause"); }
    }while(S!=0);
    return 0;
}
