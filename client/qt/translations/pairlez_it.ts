<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT">
<context>
    <name>AcceptedAnswers</name>
    <message>
        <source>Accepted in %1: %2</source>
        <translation>Accettato in %1: %2</translation>
    </message>
</context>
<context>
    <name>AccountContents</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>all the words, games and progress</source>
        <translation>tutte le parole, le partite e i progressi</translation>
    </message>
    <message>
        <source>Nothing else goes with it.</source>
        <translation>Non viene eliminato nient’altro.</translation>
    </message>
    <message>
        <source>This deletes %1, for good.</source>
        <translation>Questo elimina per sempre %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln classes</source>
        <translation>
            <numerusform>%Ln classe</numerusform>
            <numerusform>%Ln classi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupils</source>
        <translation>
            <numerusform>%Ln alunno</numerusform>
            <numerusform>%Ln alunni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson reports</source>
        <translation>
            <numerusform>%Ln resoconto di lezione</numerusform>
            <numerusform>%Ln resoconti di lezione</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word sets</source>
        <translation>
            <numerusform>%Ln lista di parole</numerusform>
            <numerusform>%Ln liste di parole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the progress on %Ln words</source>
        <translation>
            <numerusform>i progressi su %Ln parola</numerusform>
            <numerusform>i progressi su %Ln parole</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AccountDialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>“%1” could not be written. %2</source>
        <translation>Impossibile scrivere «%1». %2</translation>
    </message>
    <message>
        <source>Your data is in “%1”.</source>
        <translation>I tuoi dati sono in «%1».</translation>
    </message>
    <message>
        <source>%1 characters or more</source>
        <translation>Almeno %1 caratteri</translation>
    </message>
    <message>
        <source>Change your password</source>
        <translation>Cambia la password</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>Password attuale</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nuova password</translation>
    </message>
    <message>
        <source>New password again</source>
        <translation>Ripeti la nuova password</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambia</translation>
    </message>
    <message>
        <source>Your password is changed. Your other devices are signed out.</source>
        <translation>La password è cambiata. Gli altri tuoi dispositivi sono disconnessi.</translation>
    </message>
    <message>
        <source>Export my data</source>
        <translation>Esporta i miei dati</translation>
    </message>
    <message>
        <source>Your password</source>
        <translation>La tua password</translation>
    </message>
    <message>
        <source>Delete your account?</source>
        <translation>Eliminare il tuo account?</translation>
    </message>
    <message>
        <source>Delete your data?</source>
        <translation>Eliminare i tuoi dati?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Sign out as a guest?</source>
        <translation>Disconnetterti come ospite?</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Disconnettiti</translation>
    </message>
    <message>
        <source>%1 is not the server that it was</source>
        <translation>%1 non è più lo stesso server</translation>
    </message>
    <message>
        <source>Its certificate has changed since your last visit, so nothing has been sent to it. Either it was reinstalled, or someone is posing as it.

Go on only if whoever runs it confirms this fingerprint:
%1</source>
        <translation>Il suo certificato è cambiato dall’ultima visita, quindi non gli è stato inviato nulla. O è stato reinstallato, o qualcuno si spaccia per quel server.

Continua solo se chi lo gestisce conferma questa impronta:
%1</translation>
    </message>
    <message>
        <source>Trust it</source>
        <translation>Mi fido</translation>
    </message>
    <message>
        <source>You have no word sets or games on %1.</source>
        <translation>Non hai liste né partite su %1.</translation>
    </message>
    <message>
        <source>On %1, this deletes %2, for good. To keep a copy of your own words and games, export your data first.</source>
        <translation>Su %1, questo elimina per sempre %2. Per tenere una copia delle tue parole e partite, prima esporta i tuoi dati.</translation>
    </message>
    <message>
        <source>A guest cannot sign in again. You have no word sets or games to lose.</source>
        <translation>Un ospite non può accedere di nuovo. Non hai liste né partite da perdere.</translation>
    </message>
    <message>
        <source>A guest cannot sign in again, so you lose %1. To lose nothing, create an account or log in instead.</source>
        <translation>Un ospite non può accedere di nuovo, quindi perdi %1. Per non perdere nulla, crea invece un account o accedi.</translation>
    </message>
</context>
<context>
    <name>BuiltInPictureDialog</name>
    <message>
        <source>Built-in pictures</source>
        <translation>Immagini incluse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>CardButton</name>
    <message>
        <source>face down</source>
        <translation>coperta</translation>
    </message>
    <message>
        <source>matched</source>
        <translation>trovata</translation>
    </message>
</context>
<context>
    <name>DeskOpener</name>
    <message>
        <source>Link to the desk</source>
        <translation>Link alla cattedra</translation>
    </message>
    <message>
        <source>Open the desk</source>
        <translation>Apri la cattedra</translation>
    </message>
    <message>
        <source>Copy a link to it</source>
        <translation>Copia un link</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiato.</translation>
    </message>
    <message>
        <source>The desk is opening in your browser. If it does not, copy a link instead.</source>
        <translation>La cattedra si apre nel browser. Se non succede, copia un link.</translation>
    </message>
    <message>
        <source>No browser could be started. Paste this link into one.</source>
        <translation>Non è stato possibile avviare un browser. Incolla questo link in un browser.</translation>
    </message>
    <message>
        <source>The link signs you in, so keep it to yourself. It works once, and for two minutes.</source>
        <translation>Il link ti fa accedere, quindi tienilo per te. Funziona una volta, per due minuti.</translation>
    </message>
    <message>
        <source>Keep Pairlez open while you teach. Once you have opened the desk, other devices on your network can reach this computer until you close Pairlez.</source>
        <translation>Tieni aperto Pairlez durante la lezione. Una volta aperta la cattedra, gli altri dispositivi della rete raggiungono questo computer finché non chiudi Pairlez.</translation>
    </message>
    <message>
        <source>Your browser may warn that the connection is not private, because this server made its own certificate. Choose “Advanced” and go on, if the certificate’s SHA-256 fingerprint is:</source>
        <translation>Il browser può avvisare che la connessione non è privata, perché questo server ha creato da sé il certificato. Scegli «Avanzate» e prosegui, se l’impronta SHA-256 del certificato è:</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>DueChart</name>
    <message>
        <source>Reviews coming due · %L1 now</source>
        <translation>Ripassi in arrivo · %L1 ora</translation>
    </message>
    <message>
        <source>Reviews coming due</source>
        <translation>Ripassi in arrivo</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ora</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 giorni</translation>
    </message>
    <message>
        <source>Words due now, and on each day from tomorrow: %1.</source>
        <translation>Parole da ripassare ora, poi ogni giorno da domani: %1.</translation>
    </message>
    <message>
        <source>Nothing is due in the next two weeks.</source>
        <translation>Nulla da ripassare nelle prossime due settimane.</translation>
    </message>
</context>
<context>
    <name>EndingBanner</name>
    <message numerus="yes">
        <source>%Ln clicks</source>
        <translation>
            <numerusform>%Ln clic</numerusform>
            <numerusform>%Ln clic</numerusform>
        </translation>
    </message>
    <message>
        <source>★ A personal best for %1!</source>
        <translation>★ Record personale per %1!</translation>
    </message>
    <message>
        <source>★ A new personal best!</source>
        <translation>★ Nuovo record personale!</translation>
    </message>
    <message>
        <source>Your best is %1.</source>
        <translation>Il tuo record: %1.</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>Stelle: %1 su 3</translation>
    </message>
    <message>
        <source>Board cleared in %1 clicks</source>
        <translation>Tavolo finito in %1 clic</translation>
    </message>
    <message>
        <source>Game ended early</source>
        <translation>Partita interrotta</translation>
    </message>
    <message>
        <source>Game stopped</source>
        <translation>Partita fermata</translation>
    </message>
    <message>
        <source>A draw, %1 all</source>
        <translation>Pareggio, %1 pari</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Hai vinto</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Vince %1</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 a %3</translation>
    </message>
    <message>
        <source>You resigned</source>
        <translation>Hai abbandonato</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>Abbandono: %1</translation>
    </message>
    <message>
        <source>You did not come back</source>
        <translation>Non hai fatto ritorno</translation>
    </message>
    <message>
        <source>%1 did not come back</source>
        <translation>Assenza troppo lunga: %1</translation>
    </message>
    <message>
        <source>The game reached its limit of turns</source>
        <translation>La partita ha raggiunto il limite di turni</translation>
    </message>
    <message>
        <source>Good try! Will you win the next one?</source>
        <translation>Bel tentativo! Vincerai la prossima?</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>Complimenti, %1!</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>The set has no finished pairs, so “%1” was not written.</source>
        <translation>La lista non ha coppie complete, quindi «%1» non è stato scritto.</translation>
    </message>
    <message>
        <source>The marked rows are left out.</source>
        <translation>Le righe segnate sono escluse.</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet</source>
        <translation>CSV per foglio di calcolo</translation>
    </message>
    <message>
        <source>Anki text</source>
        <translation>Testo Anki</translation>
    </message>
    <message>
        <source>PDF of cards to print</source>
        <translation>PDF di carte da stampare</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>“%1” has been saved.</source>
        <translation>«%1» è stato salvato.</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2.</source>
        <translation>Impossibile scrivere «%1»: %2.</translation>
    </message>
    <message>
        <source>%1 written to “%2”.</source>
        <translation>Esportazione di %1 in «%2».</translation>
    </message>
    <message>
        <source>PDF of the list to print</source>
        <translation>PDF della lista da stampare</translation>
    </message>
    <message>
        <source>PDF of a test, with its answer key</source>
        <translation>PDF di un test, con le soluzioni</translation>
    </message>
    <message>
        <source>Pairlez set, with pictures and sounds</source>
        <translation>Lista Pairlez, con immagini e suoni</translation>
    </message>
</context>
<context>
    <name>Firewall</name>
    <message>
        <source>Windows may now ask about its firewall</source>
        <translation>Ora Windows potrebbe chiedere del firewall</translation>
    </message>
    <message>
        <source>Choose “Allow”, so that other devices on your network can join you. If this Wi-Fi counts as a public network, tick that box too. At school, an administrator may have to agree.</source>
        <translation>Scegli «Consenti», così gli altri dispositivi della rete possono raggiungerti. Se questo Wi-Fi risulta una rete pubblica, spunta anche quella casella. A scuola può servire il permesso di un amministratore.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continua</translation>
    </message>
</context>
<context>
    <name>FirstWordsPanel</name>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Prime parole</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1 carte</translation>
    </message>
    <message>
        <source>No reading needed</source>
        <translation>Senza leggere</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Replay</source>
        <translation>Rivedi</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Games appear here once they have ended.</source>
        <translation>Le partite compaiono qui una volta finite.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contro</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>Ricordate</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Giocata su</translation>
    </message>
    <message>
        <source>This game cannot be replayed: moves are kept for a year.</source>
        <translation>Non si può rivedere questa partita: le mosse si conservano per un anno.</translation>
    </message>
    <message>
        <source>%L1 clicks</source>
        <translation>%L1 clic</translation>
    </message>
    <message>
        <source>Drawn, %1 all</source>
        <translation>Pareggio, %1 pari</translation>
    </message>
    <message>
        <source>Won, %1 to %2</source>
        <translation>Vinta, %1 a %2</translation>
    </message>
    <message>
        <source>Lost, %1 to %2</source>
        <translation>Persa, %1 a %2</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Interrotta</translation>
    </message>
    <message>
        <source>Won, they resigned</source>
        <translation>Vinta per abbandono</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abbandonata</translation>
    </message>
    <message>
        <source>Won, they left</source>
        <translation>Vinta per assenza</translation>
    </message>
    <message>
        <source>Lost, you left</source>
        <translation>Persa per assenza</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Non finita</translation>
    </message>
    <message>
        <source>A former player</source>
        <translation>Un ex giocatore</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games, of every mode and language</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite, di ogni gioco e lingua</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>The manual</source>
        <translation>Il manuale</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Il manuale è in inglese.</translation>
    </message>
    <message>
        <source>All chapters</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>On your turn, turn over two cards.</source>
        <translation>Al tuo turno, gira due carte.</translation>
    </message>
    <message>
        <source>If they go together, you keep the pair and go again.</source>
        <translation>Se vanno insieme, tieni la coppia e giochi ancora.</translation>
    </message>
    <message>
        <source>If not, they turn back and the turn passes. Remember where they are!</source>
        <translation>Altrimenti si rigirano e il turno passa. Ricorda dove sono!</translation>
    </message>
    <message>
        <source>Whoever finds the most pairs wins. Alone, try for the fewest clicks.</source>
        <translation>Vince chi trova più coppie. Da solo, cerca di fare meno clic possibile.</translation>
    </message>
    <message>
        <source>On a kinder board each language has its own back, and you turn one card of each.</source>
        <translation>Sul tavolo facile ogni lingua ha il suo dorso, e giri una carta per lingua.</translation>
    </message>
    <message>
        <source>With the keyboard, the arrows move and Space turns a card.</source>
        <translation>Con la tastiera, le frecce spostano e Spazio gira una carta.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aiuto</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>Turn over two cards. If one is a word and the other its translation, you score and go again. If not, remember where they are.</source>
        <translation>Gira due carte. Se una è una parola e l’altra la sua traduzione, fai punto e giochi ancora. Se no, ricorda dove sono.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Every address</source>
        <translation>Tutti gli indirizzi</translation>
    </message>
    <message>
        <source>Opening the room to your network…</source>
        <translation>Apertura della stanza alla tua rete…</translation>
    </message>
    <message>
        <source>Other computers cannot reach this one. A second Pairlez window here can join with</source>
        <translation>Gli altri computer non raggiungono questo. Una seconda finestra di Pairlez qui può entrare con</translation>
    </message>
    <message>
        <source>The other player finds you under “Join a game”, or types there</source>
        <translation>L’altro giocatore ti trova in «Entra in una partita», o lì scrive</translation>
    </message>
    <message>
        <source>Under “Join a game”, the other player types</source>
        <translation>In «Entra in una partita», l’altro giocatore scrive</translation>
    </message>
    <message>
        <source>or %1</source>
        <translation>o %1</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copia %1</translation>
    </message>
    <message>
        <source>A phone or a browser scans the code, or opens</source>
        <translation>Un telefono o un browser inquadra il codice, o apre</translation>
    </message>
</context>
<context>
    <name>JoinLessonDialog</name>
    <message>
        <source>Join</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Join a lesson</source>
        <translation>Entra in una lezione</translation>
    </message>
    <message>
        <source>The address and lesson code, from the board</source>
        <translation>Indirizzo e codice della lezione, dalla lavagna</translation>
    </message>
    <message>
        <source>Your own code, from your slip</source>
        <translation>Il tuo codice personale, dal foglietto</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Type the address, a space, and the five characters of the lesson code.</source>
        <translation>Scrivi l’indirizzo, uno spazio e i cinque caratteri del codice della lezione.</translation>
    </message>
    <message>
        <source>Your own code has ten letters and digits. Check it against your slip.</source>
        <translation>Il tuo codice ha dieci lettere e cifre. Controlla sul tuo foglietto.</translation>
    </message>
    <message>
        <source>Or your name, if you have no code</source>
        <translation>Oppure il tuo nome, se non hai un codice</translation>
    </message>
    <message>
        <source>Type your own code, or your name.</source>
        <translation>Scrivi il tuo codice personale, oppure il tuo nome.</translation>
    </message>
    <message>
        <source>For your assignments, the address alone will do.</source>
        <translation>Per i compiti basta l’indirizzo.</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>en</source>
        <extracomment>The tag of this translation&apos;s language, in which other languages are then named.</extracomment>
        <translation>it</translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Done</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Pick your avatar</source>
        <translation>Scegli il tuo avatar</translation>
    </message>
    <message>
        <source>Pick the cards</source>
        <translation>Scegli le carte</translation>
    </message>
    <message>
        <source>My initial</source>
        <translation>La mia iniziale</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gatto</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Cane</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Coniglio</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Orso</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leone</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Anatra</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Balena</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Farfalla</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Razzo</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>Cielo stellato</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mare</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Giardino</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Caramelle</translation>
    </message>
    <message>
        <source>Avatar and cards</source>
        <translation>Avatar e carte</translation>
    </message>
</context>
<context>
    <name>MediaButtons</name>
    <message>
        <source>Picture</source>
        <translation>Immagine</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Suono</translation>
    </message>
    <message>
        <source>For “%1”</source>
        <translation>Per «%1»</translation>
    </message>
    <message>
        <source>Click a word first</source>
        <translation>Prima fai clic su una parola</translation>
    </message>
    <message>
        <source>A built-in picture…</source>
        <translation>Un’immagine inclusa…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Registra…</translation>
    </message>
    <message>
        <source>Hear it</source>
        <translation>Ascolta</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Da un file…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Immagini</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Registrazioni</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Scegli un file</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>A folder of files named after the words…</source>
        <translation>Una cartella di file con il nome delle parole…</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Scegli una cartella</translation>
    </message>
</context>
<context>
    <name>MemoryResults</name>
    <message>
        <source>Do you want to play again?</source>
        <translation>Vuoi giocare ancora?</translation>
    </message>
    <message>
        <source>The fewest clicks</source>
        <translation>Con meno clic</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>turni</translation>
    </message>
    <message>
        <source>clicks</source>
        <translation>clic</translation>
    </message>
    <message>
        <source>Your name, for the high scores</source>
        <translation>Il tuo nome, per i record</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvato come %1.</translation>
    </message>
    <message>
        <source>play_again.png</source>
        <translation>play_again_it.png</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tempo</translation>
    </message>
    <message>
        <source>turns with a perfect memory</source>
        <translation>turni senza dimenticare nulla</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Hardest words</source>
        <translation>Parole più difficili</translation>
    </message>
    <message>
        <source>No word has got away from you yet.</source>
        <translation>Non ti è ancora sfuggita nessuna parola.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traduzione</translation>
    </message>
    <message>
        <source>Your sets</source>
        <translation>Le tue liste</translation>
    </message>
    <message>
        <source>A word is learnt once its reviews are a week apart</source>
        <translation>Una parola è imparata quando il ripasso è dopo una settimana</translation>
    </message>
    <message>
        <source>From your answers and your games</source>
        <translation>Dalle tue risposte e dalle tue partite</translation>
    </message>
    <message>
        <source>Sets that you study or play on this server appear here.</source>
        <translation>Qui compaiono le liste che studi o giochi su questo server.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Errori</translation>
    </message>
</context>
<context>
    <name>PairList</name>
    <message>
        <source>Each pair that is found is kept here.</source>
        <translation>Ogni coppia trovata resta qui.</translation>
    </message>
    <message>
        <source>Pairs found</source>
        <translation>Coppie trovate</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Coppie</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
</context>
<context>
    <name>PictureNamer</name>
    <message>
        <source>Name the pictures</source>
        <translation>Di’ il nome delle immagini</translation>
    </message>
    <message>
        <source>Don’t say the names</source>
        <translation>Non dire i nomi</translation>
    </message>
    <message>
        <source>Say the names: %1</source>
        <translation>Di’ i nomi: %1</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>anchor</source>
        <translation>ancora</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>mela</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>palloncino</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>campana</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>uccello</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barca</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>farfalla</translation>
    </message>
    <message>
        <source>car</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gatto</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>ciliegie</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>nuvola</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>cup</source>
        <translation>tazza</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>diamante</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tamburo</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pesce</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandiera</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>fiore</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>cuore</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chiave</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>aquilone</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>foglia</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>luna</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>matita</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>razzo</translation>
    </message>
    <message>
        <source>star</source>
        <translation>stella</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>sole</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>albero</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>ombrello</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>balena</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>ruota</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>palla</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banana</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>orso</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>letto</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>bicicletta</translation>
    </message>
    <message>
        <source>book</source>
        <translation>libro</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>pane</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>torta</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>carota</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>sedia</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>formaggio</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>orologio</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>mucca</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>cane</translation>
    </message>
    <message>
        <source>door</source>
        <translation>porta</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>anatra</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>uovo</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>mano</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>cappello</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cavallo</translation>
    </message>
    <message>
        <source>icecream</source>
        <translation>gelato</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>limone</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>leone</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>latte</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>topo</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>maiale</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>aereo</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>coniglio</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>scarpa</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>lumaca</translation>
    </message>
    <message>
        <source>sock</source>
        <translation>calzino</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>cucchiaio</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fragola</translation>
    </message>
    <message>
        <source>train</source>
        <translation>treno</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Like the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiari</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuri</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Riduci le animazioni</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colori</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Size of text and cards</source>
        <translation>Dimensione di testo e carte</translation>
    </message>
</context>
<context>
    <name>PrintedList</name>
    <message>
        <source>Write each word in %1.

Name: %2    Date: %3    Mark: ____ / %L4</source>
        <translation>Scrivi ogni parola in %1.

Nome: %2    Data: %3    Voto: ____ / %L4</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluzioni</translation>
    </message>
</context>
<context>
    <name>ProgressExport</name>
    <message>
        <source>%1 progress</source>
        <translation>Progressi in %1</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet</source>
        <translation>CSV per foglio di calcolo</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Import a word list</source>
        <translation>Importa una lista di parole</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Liste di parole</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>QR code of %1</source>
        <translation>Codice QR di %1</translation>
    </message>
</context>
<context>
    <name>RateWording</name>
    <message>
        <source>not enough play yet</source>
        <translation>ancora poche partite</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 su %L2</translation>
    </message>
</context>
<context>
    <name>RecallViews</name>
    <message>
        <source>What is this in %1?</source>
        <translation>Come si dice in %1?</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Risposte giuste: %1 su %2</translation>
    </message>
    <message>
        <source>%1, and %2 nearly</source>
        <translation>%1, e %2 quasi</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ Giusto</translation>
    </message>
    <message>
        <source>≈ Nearly right</source>
        <translation>≈ Quasi</translation>
    </message>
    <message>
        <source>✕ Not known</source>
        <translation>✕ Senza risposta</translation>
    </message>
    <message>
        <source>✕ Wrong</source>
        <translation>✕ Sbagliato</translation>
    </message>
    <message>
        <source>You wrote “%1”</source>
        <translation>Hai scritto «%1»</translation>
    </message>
    <message>
        <source>Due again tomorrow</source>
        <translation>Da rivedere domani</translation>
    </message>
    <message>
        <source>Due again today</source>
        <translation>Da rivedere oggi</translation>
    </message>
    <message>
        <source>Due again in %L1 days</source>
        <translation>Da rivedere tra %L1 giorni</translation>
    </message>
    <message>
        <source>You answered “%1”</source>
        <translation>Hai risposto «%1»</translation>
    </message>
</context>
<context>
    <name>RecentAverages</name>
    <message>
        <source>average score</source>
        <translation>punteggio medio</translation>
    </message>
    <message>
        <source>average time</source>
        <translation>tempo medio</translation>
    </message>
    <message>
        <source>recent recall</source>
        <translation>successo recente</translation>
    </message>
    <message numerus="yes">
        <source>games finished</source>
        <translation>
            <numerusform>partita finita</numerusform>
            <numerusform>partite finite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordDialog</name>
    <message>
        <source>Record</source>
        <translation>Registra</translation>
    </message>
    <message>
        <source>Hear it</source>
        <translation>Ascolta</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Tieni</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Press Record, say the word, and press Stop.</source>
        <translation>Premi Registra, di’ la parola e premi Ferma.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>This computer has no microphone, or may not use it.</source>
        <translation>Questo computer non ha un microfono, o non può usarlo.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that the microphone is on.</source>
        <translation>Non si è sentito nulla. Controlla che il microfono sia acceso.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ferma</translation>
    </message>
</context>
<context>
    <name>RemarkFields</name>
    <message>
        <source>Shown when studying, and never on a card.</source>
        <translation>Compare nello studio, mai su una carta.</translation>
    </message>
    <message>
        <source>Example sentence</source>
        <translation>Frase di esempio</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
</context>
<context>
    <name>RoundClock</name>
    <message>
        <source>round ends in %1</source>
        <translation>la manche finisce tra %1</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Word set</source>
        <translation>Lista di parole</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turni</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Nobody has finished this kind of game here yet.</source>
        <translation>Nessuno ha ancora finito una partita di questo tipo qui.</translation>
    </message>
</context>
<context>
    <name>SeatsPanel</name>
    <message>
        <source>Remove this player</source>
        <translation>Togli questo giocatore</translation>
    </message>
    <message>
        <source>Waiting for a second player…</source>
        <translation>In attesa di un altro giocatore…</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (tu)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Non pronto</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Non in linea</translation>
    </message>
</context>
<context>
    <name>ServerVisit</name>
    <message>
        <source> (guest)</source>
        <translation> (ospite)</translation>
    </message>
</context>
<context>
    <name>SettingChoices</name>
    <message>
        <source>Easy: forgets like a small child</source>
        <translation>Facile: scorda come un bimbo</translation>
    </message>
    <message>
        <source>Medium: recalls a few turns</source>
        <translation>Medio: ricorda qualche turno</translation>
    </message>
    <message>
        <source>Hard: forgets little</source>
        <translation>Difficile: scorda poco</translation>
    </message>
    <message>
        <source>Perfect: forgets nothing</source>
        <translation>Perfetto: non scorda nulla</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>1 second</source>
        <translation>1 secondo</translation>
    </message>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 secondi</translation>
    </message>
</context>
<context>
    <name>SoundButton</name>
    <message>
        <source>Sound is off</source>
        <translation>Suono disattivato</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Suono attivo</translation>
    </message>
    <message>
        <source>Your teacher has turned the sound off</source>
        <translation>L’insegnante ha tolto il suono</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenzia</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
</context>
<context>
    <name>SpeakButton</name>
    <message>
        <source>Hear “%1”</source>
        <translation>Ascolta «%1»</translation>
    </message>
</context>
<context>
    <name>StageBar</name>
    <message numerus="yes">
        <source>%Ln being learnt</source>
        <translation>
            <numerusform>%Ln in corso</numerusform>
            <numerusform>%Ln in corso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln nuova</numerusform>
            <numerusform>%Ln nuove</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyWording</name>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Impara</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Ascolta</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Esercizio</translation>
    </message>
    <message>
        <source>Play a game with them</source>
        <translation>Gioca con queste parole</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message numerus="yes">
        <source>Today you learnt %Ln words</source>
        <translation>
            <numerusform>Oggi hai imparato %Ln parola</numerusform>
            <numerusform>Oggi hai imparato %Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>The lesson has ended</source>
        <translation>La lezione è finita</translation>
    </message>
    <message>
        <source>Pairs found: %L1</source>
        <translation>Coppie trovate: %L1</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Verifica: %1</translation>
    </message>
    <message>
        <source>You knew these</source>
        <translation>Queste le sapevi</translation>
    </message>
    <message>
        <source>Look at these again</source>
        <translation>Da ripassare</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fine</translation>
    </message>
</context>
<context>
    <name>TotalsPanel</name>
    <message>
        <source>games finished</source>
        <translation>partite finite</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>vittorie</translation>
    </message>
    <message>
        <source>average score</source>
        <translation>punteggio medio</translation>
    </message>
    <message>
        <source>average time</source>
        <translation>tempo medio</translation>
    </message>
    <message>
        <source>words matched</source>
        <translation>parole trovate</translation>
    </message>
    <message>
        <source>recall of cards in games</source>
        <translation>carte ritrovate</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message>
        <source>Recall</source>
        <translation>Successo</translation>
    </message>
    <message>
        <source>A chart appears after two games with a chance to recall a word.</source>
        <translation>Il grafico compare dopo due partite con un’occasione di ricordare una parola.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>A chart appears after two finished games against an opponent.</source>
        <translation>Il grafico compare dopo due partite finite contro un avversario.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>A chart appears after two finished games.</source>
        <translation>Il grafico compare dopo due partite finite.</translation>
    </message>
    <message>
        <source>%1, last %2 games</source>
        <translation>%1, ultime %2 partite</translation>
    </message>
    <message>
        <source>From the oldest game to the newest: %1.</source>
        <translation>Dalla partita più vecchia alla più recente: %1.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>%1 cards · %2 pairs</source>
        <translation>%1 carte · %2 coppie</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Da solo</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Due giocatori</translation>
    </message>
    <message>
        <source>Deal missed and due words first</source>
        <translation>Prima errori e parole da ripassare</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numeri</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>medio</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>perfetto</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pairs</source>
        <translation>
            <numerusform>%Ln coppia</numerusform>
            <numerusform>%Ln coppie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln parola</numerusform>
            <numerusform>%Ln parole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turns</source>
        <translation>
            <numerusform>%Ln turno</numerusform>
            <numerusform>%Ln turni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 learnt</source>
        <translation>
            <numerusform>%Ln imparata su %L1</numerusform>
            <numerusform>%Ln imparate su %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Squadra rossa</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Squadra blu</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Squadra verde</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Squadra gialla</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Squadra viola</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Squadra arancione</translation>
    </message>
    <message numerus="yes">
        <source>Learn %Ln words</source>
        <translation>
            <numerusform>Imparare %Ln parola</numerusform>
            <numerusform>Imparare %Ln parole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln games</source>
        <translation>
            <numerusform>Giocare %Ln partita</numerusform>
            <numerusform>Giocare %Ln partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A test of %Ln words</source>
        <translation>
            <numerusform>Un test di %Ln parola</numerusform>
            <numerusform>Un test di %Ln parole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A check of %Ln words</source>
        <translation>
            <numerusform>Una verifica di %Ln parola</numerusform>
            <numerusform>Una verifica di %Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>%L1 su %L2 giuste</translation>
    </message>
    <message>
        <source>%L1 nearly</source>
        <translation>%L1 quasi</translation>
    </message>
    <message>
        <source>Word and translation</source>
        <translation>Parola e traduzione</translation>
    </message>
    <message>
        <source>Picture and word</source>
        <translation>Immagine e parola</translation>
    </message>
    <message>
        <source>Sound and word</source>
        <translation>Suono e parola</translation>
    </message>
    <message>
        <source>Picture and sound</source>
        <translation>Immagine e suono</translation>
    </message>
    <message>
        <source>Two pictures, spoken</source>
        <translation>Due immagini, ad alta voce</translation>
    </message>
    <message>
        <source>Kinder board: a back for each language</source>
        <translation>Tavolo facile: un dorso per lingua</translation>
    </message>
</context>
<context>
    <name>WordsMet</name>
    <message>
        <source>These got away</source>
        <translation>Queste ti sono sfuggite</translation>
    </message>
    <message>
        <source>✓ You found these</source>
        <translation>✓ Hai trovato queste</translation>
    </message>
    <message>
        <source>These were turned over</source>
        <translation>Queste sono state girate</translation>
    </message>
    <message>
        <source>No card was turned over.</source>
        <translation>Non è stata girata nessuna carta.</translation>
    </message>
    <message numerus="yes">
        <source>You met %Ln words</source>
        <translation>
            <numerusform>Hai incontrato %Ln parola</numerusform>
            <numerusform>Hai incontrato %Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>Check your recall</source>
        <translation>Fai una verifica</translation>
    </message>
    <message>
        <source>Practise missed words</source>
        <translation>Ripassa gli errori</translation>
    </message>
    <message>
        <source>missed once</source>
        <translation>1 errore</translation>
    </message>
    <message>
        <source>missed twice</source>
        <translation>2 errori</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>missed %L1 times</source>
        <translation>%L1 errori</translation>
    </message>
    <message>
        <source>taken for %1</source>
        <translation>scambiata per %1</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::AccentBar</name>
    <message>
        <source>or F8 after a letter</source>
        <translation>o F8 dopo una lettera</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::AccountSwitcher</name>
    <message>
        <source>Your data has been deleted.</source>
        <translation>I tuoi dati sono stati eliminati.</translation>
    </message>
    <message>
        <source>You are still a guest. %1</source>
        <translation>Sei ancora un ospite. %1</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::AnswerForm</name>
    <message>
        <source>I don’t know</source>
        <translation>Non lo so</translation>
    </message>
    <message>
        <source>Enter checks your answer.</source>
        <translation>Invio controlla la risposta.</translation>
    </message>
    <message>
        <source>Press 1 to %1, or 0 if you don’t know.</source>
        <translation>Premi da 1 a %1, o 0 se non lo sai.</translation>
    </message>
    <message>
        <source>Your answer, in %1</source>
        <translation>La tua risposta, in %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Controlla</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::AssignmentsPage</name>
    <message>
        <source>Review them</source>
        <translation>Ripassale</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Disconnettiti</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Il computer</translation>
    </message>
    <message>
        <source>Your reviews</source>
        <translation>I tuoi ripassi</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Una partita</translation>
    </message>
    <message>
        <source>Word set</source>
        <translation>Lista di parole</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Your assignments</source>
        <translation>I tuoi compiti</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Ciao, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words are due</source>
        <translation>
            <numerusform>%Ln parola è da ripassare</numerusform>
            <numerusform>%Ln parole sono da ripassare</numerusform>
        </translation>
    </message>
    <message>
        <source>No word is due just now.</source>
        <translation>Per ora non c’è niente da ripassare.</translation>
    </message>
    <message>
        <source>due %1</source>
        <translation>entro %1</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Done late</source>
        <translation>Fatto in ritardo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>In ritardo</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1 su %L2 fatte</translation>
    </message>
    <message>
        <source>Your class’s lesson has begun. Join it</source>
        <translation>La lezione della tua classe è cominciata. Entra</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::BoardPage</name>
    <message>
        <source>Eyes to the front</source>
        <translation>Occhi alla lavagna</translation>
    </message>
    <message>
        <source>Turn them back</source>
        <translation>Rigirale</translation>
    </message>
    <message>
        <source>Claim the win</source>
        <translation>Reclama la vittoria</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abbandona</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Interrompi</translation>
    </message>
    <message>
        <source>Speak the cards</source>
        <translation>Leggi le carte</translation>
    </message>
    <message>
        <source>It will not count towards the high scores.</source>
        <translation>Non conterà per i record.</translation>
    </message>
    <message>
        <source>The other player will win.</source>
        <translation>Vincerà l’altro giocatore.</translation>
    </message>
    <message>
        <source>%1 resigns, and the other player wins.</source>
        <translation>%1 abbandona, e vince l’altro giocatore.</translation>
    </message>
    <message>
        <source>End this game now?</source>
        <translation>Finire ora la partita?</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Non in linea</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tocca a te</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Sta pensando…</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Livello: %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Their turn</source>
        <translation>Il suo turno</translation>
    </message>
    <message>
        <source>Their seat is kept. Wait for them, or claim the win if they stay away.</source>
        <translation>Il suo posto resta suo. Aspetta, o reclama la vittoria se non torna.</translation>
    </message>
    <message>
        <source>Click the board, or press Enter, to turn them back.</source>
        <translation>Fai clic sul tavolo, o premi Invio, per rigirarle.</translation>
    </message>
    <message>
        <source>Click a card, or use the arrow keys and Space.</source>
        <translation>Fai clic su una carta, o usa le frecce e Spazio.</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>In attesa del server…</translation>
    </message>
    <message>
        <source>Your teacher has paused the game.</source>
        <translation>L’insegnante ha messo il gioco in pausa.</translation>
    </message>
    <message>
        <source>That’s the last pair!</source>
        <translation>È l’ultima coppia!</translation>
    </message>
    <message>
        <source>A pair! Go again.</source>
        <translation>Una coppia! Gioca ancora.</translation>
    </message>
    <message>
        <source>%1 found a pair.</source>
        <translation>%1 ha trovato una coppia.</translation>
    </message>
    <message>
        <source>Not a pair. Remember them!</source>
        <translation>Non è una coppia. Ricordale!</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>Gioca %1</translation>
    </message>
    <message>
        <source>Now find its partner.</source>
        <translation>Ora trova la sua compagna.</translation>
    </message>
    <message>
        <source>%1, pick a card.</source>
        <translation>%1, scegli una carta.</translation>
    </message>
    <message>
        <source>Your turn. Pick a card.</source>
        <translation>Tocca a te. Scegli una carta.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Ancora %1</translation>
    </message>
    <message>
        <source>%1 s to play</source>
        <translation>%1 s per giocare</translation>
    </message>
    <message>
        <source>End this game with %1 left?</source>
        <translation>Finire la partita con %1 ancora da trovare?</translation>
    </message>
    <message>
        <source>%1 in a row! Go again.</source>
        <translation>%1 di fila! Gioca ancora.</translation>
    </message>
    <message>
        <source>%1 has %2 in a row!</source>
        <translation>%2 di fila per %1!</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::BoardView</name>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and turn a card with Space.</source>
        <translation>Muoviti con le frecce, e gira una carta con Spazio.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::DetailsDialog</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Prima colonna</translation>
    </message>
    <message>
        <source>Second column</source>
        <translation>Seconda colonna</translation>
    </message>
    <message>
        <source>Scores and progress count towards</source>
        <translation>Lingua di punteggi e progressi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::DraftSaver</name>
    <message>
        <source>The set was not deleted. %1</source>
        <translation>La lista non è stata eliminata. %1</translation>
    </message>
    <message>
        <source>Unsaved rows of “%1” cannot be kept on this computer: %2. Export the set before you close Pairlez.</source>
        <translation>Impossibile tenere su questo computer le righe non salvate di «%1»: %2. Esporta la lista prima di chiudere Pairlez.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pictures or recordings could no longer be fetched, and have been left out.</source>
        <translation>
            <numerusform>Non è stato possibile recuperare %Ln immagine o registrazione, che è stata tralasciata.</numerusform>
            <numerusform>Non è stato possibile recuperare %Ln immagini o registrazioni, che sono state tralasciate.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Paste as one column</source>
        <translation>Incolla in una colonna</translation>
    </message>
    <message>
        <source>Pasted words</source>
        <translation>Parole incollate</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Coppie</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Saltate</translation>
    </message>
    <message>
        <source>A new set</source>
        <translation>Una nuova lista</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Words are in</source>
        <translation>Parole in</translation>
    </message>
    <message>
        <source>Translations are in</source>
        <translation>Traduzioni in</translation>
    </message>
    <message>
        <source>Put them in</source>
        <translation>Mettile in</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lettura…</translation>
    </message>
    <message>
        <source>Nothing has been imported.</source>
        <translation>Non è stato importato nulla.</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Le mie parole</translation>
    </message>
    <message>
        <source>%L1 skipped</source>
        <translation>saltate: %L1</translation>
    </message>
    <message>
        <source>The list does not name its languages. Check them below.</source>
        <translation>La lista non indica le sue lingue. Controllale qui sotto.</translation>
    </message>
    <message>
        <source>No pairs were found. Try another separator.</source>
        <translation>Nessuna coppia trovata. Prova un altro separatore.</translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>Non c’è nulla da importare.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Riga</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Why it was skipped</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Nothing was skipped.</source>
        <translation>Non è stato saltato nulla.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pictures and recordings</source>
        <translation>
            <numerusform>%Ln immagine o registrazione</numerusform>
            <numerusform>%Ln immagini e registrazioni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ImportOptions</name>
    <message>
        <source>Tab</source>
        <translation>Tabulazione</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgola</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto e virgola</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Trattino</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Uguale</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Due punti</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>A capo</translation>
    </message>
    <message>
        <source>Empty line</source>
        <translation>Riga vuota</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatico</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Scambia i lati</translation>
    </message>
    <message>
        <source>Sheet or deck</source>
        <translation>Foglio o mazzo</translation>
    </message>
    <message>
        <source>Words from</source>
        <translation>Parole da</translation>
    </message>
    <message>
        <source>Translations from</source>
        <translation>Traduzioni da</translation>
    </message>
    <message>
        <source>Between sides</source>
        <translation>Tra i lati</translation>
    </message>
    <message>
        <source>Between rows</source>
        <translation>Tra le righe</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codifica</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>Prima riga di intestazione</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::JoinPanel</name>
    <message>
        <source>K7QM or 192.0.2.10</source>
        <translation>K7QM o 192.0.2.10</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Entra in una partita</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connessione…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>%1’s lesson</source>
        <translation>Lezione di %1</translation>
    </message>
    <message>
        <source>No free seat</source>
        <translation>Nessun posto libero</translation>
    </message>
    <message>
        <source>Nobody is waiting</source>
        <translation>Nessuno aspetta</translation>
    </message>
    <message>
        <source>Players are waiting</source>
        <translation>Qualcuno aspetta</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Entra: %1</translation>
    </message>
    <message>
        <source>%1 For a room on another computer, type its address.</source>
        <translation>%1 Per una stanza su un altro computer, scrivi il suo indirizzo.</translation>
    </message>
    <message>
        <source>A code, an address or a link</source>
        <translation>Un codice, un indirizzo o un link</translation>
    </message>
    <message>
        <source>Looking on your network… Or type a code.</source>
        <translation>Cerco nella rete… Oppure scrivi un codice.</translation>
    </message>
    <message>
        <source>Type the code or address that they see.</source>
        <translation>Scrivi il codice o l’indirizzo dell’altro.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::JointEditing</name>
    <message>
        <source>This list is yours.</source>
        <translation>Questa lista è tua.</translation>
    </message>
    <message>
        <source>Edit it together</source>
        <translation>Modificatela insieme</translation>
    </message>
    <message>
        <source>%1 wants to edit this list with you.</source>
        <translation>%1 vuole modificare questa lista con te.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>This list belongs to %1.</source>
        <translation>Questa lista è di %1.</translation>
    </message>
    <message>
        <source>Ask to edit it together</source>
        <translation>Chiedi di modificarla</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>In attesa che %1 accetti…</translation>
    </message>
    <message>
        <source>Use a copy instead</source>
        <translation>Usa una copia</translation>
    </message>
    <message>
        <source>You and %1 are editing this list together.</source>
        <translation>Stai modificando questa lista con %1.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Smetti</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::LessonPage</name>
    <message>
        <source>Teach a class</source>
        <translation>Fare lezione</translation>
    </message>
    <message>
        <source>Paste your pupils’ names, put a code on the projector, and pair everyone with one button. At the end you see which words the class found hardest.</source>
        <translation>Si incollano i nomi degli alunni, si proietta un codice e si abbinano tutti con un pulsante. Alla fine si vedono le parole più difficili per la classe.</translation>
    </message>
    <message>
        <source>Are you a pupil? Choose Play, and look under “Join a game”.</source>
        <translation>Sei un alunno? Scegli Gioca, e guarda in «Entra in una partita».</translation>
    </message>
    <message>
        <source>A teacher needs an account, so that nobody else sees the class’s results. It takes a name and a password.</source>
        <translation>A un insegnante serve un account, perché nessun altro veda i risultati della classe. Bastano un nome e una password.</translation>
    </message>
    <message>
        <source>Log in on this server…</source>
        <translation>Accedi a questo server…</translation>
    </message>
    <message>
        <source>Create an account…</source>
        <translation>Crea un account…</translation>
    </message>
    <message>
        <source>Ask this server’s admin to make you a teacher, under Admin at the teacher’s desk. On your own computer, the admin is the first account.</source>
        <translation>Chiedi all’amministratore di questo server il ruolo di insegnante, nella scheda Server della cattedra. Sul tuo computer, l’amministratore è il primo account.</translation>
    </message>
    <message>
        <source>Lesson %1 is open</source>
        <translation>La lezione %1 è aperta</translation>
    </message>
    <message>
        <source>No lesson is open</source>
        <translation>Nessuna lezione è aperta</translation>
    </message>
    <message>
        <source>You start one at the desk, which opens in your browser.</source>
        <translation>La lezione si avvia dalla cattedra, che si apre nel browser.</translation>
    </message>
    <message>
        <source>Opening the lesson to your network…</source>
        <translation>Apertura della lezione alla rete…</translation>
    </message>
    <message>
        <source>No other device can reach this computer. Connect it to the class’s network.</source>
        <translation>Nessun altro dispositivo raggiunge questo computer. Collegalo alla rete della classe.</translation>
    </message>
    <message>
        <source>Pupils join at %1</source>
        <translation>Gli alunni entrano da %1</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::Library</name>
    <message>
        <source> (my copy)</source>
        <translation> (mia copia)</translation>
    </message>
    <message>
        <source>Your own server is out of reach, and the set with it.</source>
        <translation>Il tuo server non risponde, e la lista è lì.</translation>
    </message>
    <message>
        <source>Your changes go into a copy of your own.</source>
        <translation>Le tue modifiche vanno in una copia tutta tua.</translation>
    </message>
    <message>
        <source> (my version)</source>
        <translation> (mia versione)</translation>
    </message>
    <message>
        <source>“%1” was changed somewhere else too. Your words are in “%2”.</source>
        <translation>«%1» è stata modificata anche altrove. Le tue parole sono in «%2».</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::MainWindow</name>
    <message>
        <source>Files are imported one at a time. This is the first.</source>
        <translation>I file si importano uno alla volta. Questo è il primo.</translation>
    </message>
    <message>
        <source>Close Pairlez while you are hosting?</source>
        <translation>Chiudere Pairlez mentre ospita altri?</translation>
    </message>
    <message>
        <source>Whoever has joined you will be disconnected. Games and lessons are saved, and carry on when you are all back.</source>
        <translation>Chi è entrato verrà disconnesso. Partite e lezioni sono salvate, e riprendono al ritorno di tutti.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::MediaAttacher</name>
    <message>
        <source>Open a word set first.</source>
        <translation>Prima apri una lista di parole.</translation>
    </message>
    <message>
        <source>Click the word that the picture is for first.</source>
        <translation>Prima fai clic sulla parola a cui corrisponde l’immagine.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lettura…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files added.</source>
        <translation>
            <numerusform>%Ln file aggiunto.</numerusform>
            <numerusform>%Ln file aggiunti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln are not named after one word of the set, such as “%1”.</source>
        <translation>
            <numerusform>%Ln non ha il nome di una sola parola della lista: «%1».</numerusform>
            <numerusform>%Ln non hanno il nome di una sola parola della lista, per esempio «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was not added. %2</source>
        <translation>«%1» non è stato aggiunto. %2</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::NavBar</name>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Word sets</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Impostazioni…</translation>
    </message>
    <message>
        <source>Log in on this server…</source>
        <translation>Accedi a questo server…</translation>
    </message>
    <message>
        <source>Create an account…</source>
        <translation>Crea un account…</translation>
    </message>
    <message>
        <source>Change my password…</source>
        <translation>Cambia la mia password…</translation>
    </message>
    <message>
        <source>Export my data…</source>
        <translation>Esporta i miei dati…</translation>
    </message>
    <message>
        <source>Delete my data…</source>
        <translation>Elimina i miei dati…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Disconnettiti</translation>
    </message>
    <message>
        <source>Leave this server</source>
        <translation>Esci da questo server</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studia</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::NoticePage</name>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Torna all’inizio</translation>
    </message>
    <message>
        <source>Pairlez cannot start</source>
        <translation>Pairlez non può avviarsi</translation>
    </message>
    <message>
        <source>The server is out of reach</source>
        <translation>Il server non risponde</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Avvio…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connessione…</translation>
    </message>
    <message>
        <source>Nothing has been changed. Mend this and try again, or start Pairlez with --data-dir to use another folder.</source>
        <translation>Non è stato modificato nulla. Risolvi e riprova, o avvia Pairlez con --data-dir per usare un’altra cartella.</translation>
    </message>
    <message>
        <source>A game in progress is saved there, and carries on when you are both back.</source>
        <translation>Una partita in corso resta salvata lì, e riprende quando tornate entrambi.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::PartnerDialog</name>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Leave it empty to play as a guest</source>
        <translation>Lascia vuoto per giocare da ospite</translation>
    </message>
    <message>
        <source>Password, if they have an account here</source>
        <translation>Password, se ha un account qui</translation>
    </message>
    <message>
        <source>Two on this computer</source>
        <translation>In due su questo computer</translation>
    </message>
    <message>
        <source>Who is playing with you?</source>
        <translation>Chi gioca con te?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Each of you keeps your own scores and statistics.</source>
        <translation>Ognuno tiene i propri punteggi e statistiche.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>That is your own name. Type the other player’s.</source>
        <translation>Questo è il tuo nome. Scrivi quello dell’altro giocatore.</translation>
    </message>
    <message>
        <source>That name has an account. Type its password, or another name.</source>
        <translation>Questo nome ha un account. Scrivi la sua password, o un altro nome.</translation>
    </message>
    <message>
        <source>They are still in room %1, and must leave it first.</source>
        <translation>È ancora nella stanza %1, e prima deve uscirne.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::PlayPage</name>
    <message>
        <source>20 cards, with sounds</source>
        <translation>20 carte, con suoni</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Pairs stay in view</source>
        <translation>Le coppie restano in vista</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>A cosa giochiamo?</translation>
    </message>
    <message>
        <source>20 cards. Best: %1 clicks</source>
        <translation>20 carte. Record: %1 clic</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Contro il computer</translation>
    </message>
    <message>
        <source>Two on this computer</source>
        <translation>In due su questo computer</translation>
    </message>
    <message>
        <source>My own words…</source>
        <translation>Le mie parole…</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Match each word with its translation.</source>
        <translation>Abbina ogni parola alla sua traduzione.</translation>
    </message>
    <message>
        <source>Look at the words first</source>
        <translation>Prima guarda le parole</translation>
    </message>
    <message>
        <source>Without this, a game on this computer is dealt at once.</source>
        <translation>Altrimenti, una partita su questo computer inizia subito.</translation>
    </message>
    <message>
        <source>The computer: %1</source>
        <translation>Il computer: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>With someone</source>
        <translation>In due</translation>
    </message>
    <message>
        <source>Host a LAN game</source>
        <translation>Ospita in rete</translation>
    </message>
    <message>
        <source>Open a room</source>
        <translation>Apri una stanza</translation>
    </message>
    <message>
        <source>Pick your avatar</source>
        <translation>Scegli il tuo avatar</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>Export to CSV…</source>
        <translation>Esporta in CSV…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>%1’s progress</source>
        <translation>Progressi di %1</translation>
    </message>
    <message>
        <source>Your progress is out of reach just now</source>
        <translation>I tuoi progressi ora non sono raggiungibili</translation>
    </message>
    <message>
        <source>It is kept on your home server, which is not answering.</source>
        <translation>Sono sul tuo server, che non risponde.</translation>
    </message>
    <message>
        <source>Fetching your progress…</source>
        <translation>Caricamento dei progressi…</translation>
    </message>
    <message>
        <source>Your progress starts with your first words</source>
        <translation>I tuoi progressi iniziano con le prime parole</translation>
    </message>
    <message>
        <source>No words yet</source>
        <translation>Ancora nessuna parola</translation>
    </message>
    <message>
        <source>Study a set, or finish a word game. You will see here which words you know, which keep getting away, and when to review them.</source>
        <translation>Studia una lista, o finisci una partita di parole. Qui vedrai quali parole sai, quali ti sfuggono e quando ripassarle.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::PupilPage</name>
    <message>
        <source>Play the computer now</source>
        <translation>Gioca contro il computer</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Pairs found in this lesson</source>
        <translation>Coppie trovate in questa lezione</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Esci dalla lezione</translation>
    </message>
    <message>
        <source>Leave the lesson?</source>
        <translation>Uscire dalla lezione?</translation>
    </message>
    <message>
        <source>You can join it again while it is open.</source>
        <translation>Puoi rientrare finché è aperta.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>%1’s lesson</source>
        <translation>Lezione di %1</translation>
    </message>
    <message>
        <source>This round has begun without you.</source>
        <translation>Questa manche è iniziata senza di te.</translation>
    </message>
    <message>
        <source>Others are still playing. Your next game will open by itself.</source>
        <translation>Gli altri stanno ancora giocando. La prossima partita si aprirà da sola.</translation>
    </message>
    <message>
        <source>Wait for your teacher. Your game will open by itself.</source>
        <translation>Aspetta l’insegnante. La partita si aprirà da sola.</translation>
    </message>
    <message>
        <source>You’re in, %1</source>
        <translation>Eccoti, %1</translation>
    </message>
    <message>
        <source>You found %1, and %2 found %3</source>
        <translation>Hai trovato %1, e %2 ha trovato %3</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alunno</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Coppie</translation>
    </message>
    <message>
        <source>You joined without a code, so you would come back as a new player. Your results so far stay in your teacher’s report.</source>
        <translation>Non hai un codice: se rientri, riparti da zero. I tuoi risultati restano nel resoconto della lezione.</translation>
    </message>
    <message>
        <source>Your teacher has paused the lesson.</source>
        <translation>L’insegnante ha messo la lezione in pausa.</translation>
    </message>
    <message>
        <source>You found %1</source>
        <translation>Hai trovato %1</translation>
    </message>
    <message>
        <source>Study them while you wait</source>
        <translation>Studiale mentre aspetti</translation>
    </message>
    <message>
        <source>Today’s words</source>
        <translation>Le parole di oggi</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::QuestionPage</name>
    <message>
        <source>Stop</source>
        <translation>Basta</translation>
    </message>
    <message>
        <source>The link is down. This carries on from here when it is back.</source>
        <translation>La connessione è caduta. Riprenderai da qui quando torna.</translation>
    </message>
    <message>
        <source>Choosing your words…</source>
        <translation>Scelta delle parole…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Your words could not be fetched.</source>
        <translation>Non è stato possibile caricare le tue parole.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concludi</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>I was right</source>
        <translation>Avevo ragione</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::RecallPage</name>
    <message>
        <source>Words from the last game</source>
        <translation>Parole dell’ultima partita</translation>
    </message>
    <message>
        <source>Words due today</source>
        <translation>Parole da ripassare oggi</translation>
    </message>
    <message>
        <source>Recall check</source>
        <translation>Verifica</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Scegli</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Scrivi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>There are no words to check just now.</source>
        <translation>Per ora non ci sono parole da ripassare.</translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Parola %1 di %2</translation>
    </message>
    <message numerus="yes">
        <source>Check the other %Ln words</source>
        <translation>
            <numerusform>Verifica ancora %Ln parola</numerusform>
            <numerusform>Verifica le altre %Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Your teacher sees your first answers</source>
        <translation>L’insegnante vede le tue prime risposte</translation>
    </message>
    <message>
        <source>Your teacher has paused the lesson.</source>
        <translation>L’insegnante ha messo la lezione in pausa.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ReconnectBar</name>
    <message>
        <source>Stop waiting</source>
        <translation>Non aspettare</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Riconnessione…</translation>
    </message>
    <message>
        <source>The link to %1 is down. Your game is saved, and carries on when it is back.</source>
        <translation>La connessione con %1 è caduta. La partita è salvata, e riprende quando torna.</translation>
    </message>
    <message>
        <source>The link to %1 is down. Your words and scores are safe.</source>
        <translation>La connessione con %1 è caduta. Parole e punteggi sono al sicuro.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::RemovalWatcher</name>
    <message>
        <source>You are no longer in the lesson.</source>
        <translation>Non sei più nella lezione.</translation>
    </message>
    <message>
        <source>The room closed while you were away.</source>
        <translation>La stanza è stata chiusa mentre non c’eri.</translation>
    </message>
    <message>
        <source>You have been removed from the room.</source>
        <translation>Ti hanno tolto dalla stanza.</translation>
    </message>
    <message>
        <source>Your teacher has removed you from the lesson.</source>
        <translation>L’insegnante ti ha tolto dalla lezione.</translation>
    </message>
    <message>
        <source>The lesson has ended.</source>
        <translation>La lezione è finita.</translation>
    </message>
    <message>
        <source>You have been signed out.</source>
        <translation>La tua sessione è stata chiusa.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ReplayView</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Avvia</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mossa</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Mossa %L1 di %L2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>A former player</source>
        <translation>Un ex giocatore</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Le carte iniziali</translation>
    </message>
    <message>
        <source>The turn’s time ran out</source>
        <translation>Il tempo del turno è scaduto</translation>
    </message>
    <message>
        <source>%1 turns “%2”</source>
        <translation>%1 gira «%2»</translation>
    </message>
    <message>
        <source>%1: a match</source>
        <translation>%1: coppia</translation>
    </message>
    <message>
        <source>%1: no match</source>
        <translation>%1: niente coppia</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ResultsPage</name>
    <message>
        <source>Leave</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>%1 has left the room.</source>
        <translation>%1 ha lasciato la stanza.</translation>
    </message>
    <message>
        <source>%1 is disconnected.</source>
        <translation>%1 non è in linea.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 vuole la rivincita.</translation>
    </message>
    <message>
        <source>%1 has joined the room.</source>
        <translation>%1 è nella stanza.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Poi: %1</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Cambia gioco</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>Torna alla stanza</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>In attesa…</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>Change the words</source>
        <translation>Cambia le parole</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::RoomPage</name>
    <message>
        <source>Find the two cards that show the same picture.</source>
        <translation>Trova le due carte con la stessa figura.</translation>
    </message>
    <message>
        <source>Find the two cards that show the same number.</source>
        <translation>Trova le due carte con lo stesso numero.</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>Livello del computer</translation>
    </message>
    <message>
        <source>Cards stay up for</source>
        <translation>Carte visibili per</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Tempo per turno</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Esci dalla stanza</translation>
    </message>
    <message>
        <source>Solo game</source>
        <translation>Partita da solo</translation>
    </message>
    <message>
        <source>Game for two</source>
        <translation>Partita in due</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Stanza %1</translation>
    </message>
    <message>
        <source>Look over the words, then press Ready.</source>
        <translation>Guarda le parole, poi premi Pronto.</translation>
    </message>
    <message>
        <source>Look over the words together, then both press Ready.</source>
        <translation>Guardate le parole insieme, poi premete entrambi Pronto.</translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>In attesa dell’altro giocatore…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Togliere %1?</translation>
    </message>
    <message>
        <source>They cannot join this room again.</source>
        <translation>Non potrà rientrare in questa stanza.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Togli</translation>
    </message>
    <message>
        <source>Cards show</source>
        <translation>Le carte mostrano</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::RoomSetEditor</name>
    <message>
        <source>Add two different pairs first</source>
        <translation>Prima aggiungi due coppie diverse</translation>
    </message>
    <message>
        <source>Choose a word set</source>
        <translation>Scegli una lista</translation>
    </message>
    <message>
        <source>The room now uses “%1”. Your words are kept in “%2”.</source>
        <translation>La stanza ora usa «%1». Le tue parole restano in «%2».</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ScoresPage</name>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Word set</source>
        <translation>Lista di parole</translation>
    </message>
    <message>
        <source>High scores on %1</source>
        <translation>Record su %1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>All sets</source>
        <translation>Tutte le liste</translation>
    </message>
    <message>
        <source>Cards show</source>
        <translation>Le carte mostrano</translation>
    </message>
    <message>
        <source>Your last game was played on %1, so it is in the high scores there. It counts in your Progress here.</source>
        <translation>La tua ultima partita si è giocata su %1, quindi è nei record di lì. Qui conta nei tuoi progressi.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SeatRecovery</name>
    <message>
        <source>You are no longer in the lesson.</source>
        <translation>Non sei più nella lezione.</translation>
    </message>
    <message>
        <source>Your game at %1 is out of reach. You will be taken back when it answers.</source>
        <translation>La tua partita su %1 non è raggiungibile. Ci tornerai appena il server risponde.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ServerVisit</name>
    <message>
        <source>There is no free seat there. Ask the host to press “Host a LAN game”. For a lesson, type its code after the address.</source>
        <translation>Lì non ci sono posti liberi. Chiedi a chi ospita di premere «Ospita in rete». Per una lezione, scrivi il suo codice dopo l’indirizzo.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SetEditor</name>
    <message>
        <source>a game needs two different pairs</source>
        <translation>per giocare servono due coppie diverse</translation>
    </message>
    <message>
        <source>fills a board of %1 cards</source>
        <translation>riempie un tavolo di %1 carte</translation>
    </message>
    <message>
        <source>Editing makes a copy</source>
        <translation>Modificare crea una copia</translation>
    </message>
    <message>
        <source>Saved · private</source>
        <translation>Salvata · privata</translation>
    </message>
    <message>
        <source>Saved · shared</source>
        <translation>Salvata · condivisa</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvataggio…</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Non ancora salvata</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Da un file…</translation>
    </message>
    <message>
        <source>From the clipboard</source>
        <translation>Dagli appunti</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuova</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>Name and languages…</source>
        <translation>Nome e lingue…</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Scambia i lati</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Fai una copia</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>This set</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Le mie parole</translation>
    </message>
    <message>
        <source>New word set</source>
        <translation>Nuova lista di parole</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crea</translation>
    </message>
    <message>
        <source>Name and languages</source>
        <translation>Nome e lingue</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Eliminare «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Share with this server’s players</source>
        <translation>Condividi con i giocatori del server</translation>
    </message>
    <message>
        <source>Make private</source>
        <translation>Rendi privata</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>Trovate: %L1</translation>
    </message>
    <message>
        <source>%1 Your words are kept on this computer.</source>
        <translation>%1 Le tue parole restano su questo computer.</translation>
    </message>
    <message>
        <source>It has no words.</source>
        <translation>Non contiene parole.</translation>
    </message>
    <message>
        <source>This deletes %1, for good. Scores and statistics stay.</source>
        <translation>Questo elimina per sempre %1. Punteggi e statistiche restano.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked rows are left out</source>
        <translation>
            <numerusform>%Ln riga segnata è esclusa</numerusform>
            <numerusform>%Ln righe segnate sono escluse</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvato</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SetPicker</name>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Word set</source>
        <translation>Lista di parole</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SetsPage</name>
    <message>
        <source>Play with this set</source>
        <translation>Gioca con questa lista</translation>
    </message>
    <message>
        <source>Word sets</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Or drop a spreadsheet, a Word document, a web page, an Anki deck or a text file on this window.</source>
        <translation>O trascina qui un foglio di calcolo, un documento Word, una pagina web, un mazzo Anki o un file di testo.</translation>
    </message>
    <message>
        <source>Built in · %1</source>
        <translation>Incluse · %1</translation>
    </message>
    <message>
        <source>My sets</source>
        <translation>Le mie liste</translation>
    </message>
    <message>
        <source>Shared by others</source>
        <translation>Condivise da altri</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SignInPage</name>
    <message>
        <source>The memory game that teaches words.</source>
        <translation>Il gioco di memoria che insegna le parole.</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Accedi</translation>
    </message>
    <message>
        <source>Sign up</source>
        <translation>Registrati</translation>
    </message>
    <message>
        <source>Language and settings…</source>
        <translation>Lingua e impostazioni…</translation>
    </message>
    <message>
        <source>Show password</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Non ora</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>Gioca da ospite</translation>
    </message>
    <message>
        <source>If you sign up, your scores and statistics stay with you.</source>
        <translation>Se ti registri, tieni i tuoi punteggi e le statistiche.</translation>
    </message>
    <message>
        <source>A guest needs only a name, and can sign up later.</source>
        <translation>A un ospite basta un nome, e può registrarsi dopo.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Password</translation>
    </message>
    <message>
        <source>Encrypted. The fingerprint of %1:
%2</source>
        <translation>Connessione cifrata. Impronta di %1:
%2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Create account</source>
        <translation>Crea account</translation>
    </message>
    <message>
        <source>%1 characters or more</source>
        <translation>Almeno %1 caratteri</translation>
    </message>
    <message>
        <source>Remember me</source>
        <translation>Ricordami</translation>
    </message>
    <message>
        <source>Join a lesson…</source>
        <translation>Entra in una lezione…</translation>
    </message>
    <message>
        <source>Your account gains %1.</source>
        <translation>Il tuo account riceve %1.</translation>
    </message>
    <message>
        <source>You lose %1, for good.</source>
        <translation>Perdi per sempre %1.</translation>
    </message>
    <message>
        <source>Bring my guest history along</source>
        <translation>Tieni la mia cronologia da ospite</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SittingPage</name>
    <message>
        <source>You can stop, and carry on later</source>
        <translation>Puoi fermarti e riprendere più tardi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln steps to go</source>
        <translation>
            <numerusform>Manca %Ln passo</numerusform>
            <numerusform>Mancano %Ln passi</numerusform>
        </translation>
    </message>
    <message>
        <source>once more</source>
        <translation>ancora una volta</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>A new word</source>
        <translation>Una parola nuova</translation>
    </message>
    <message>
        <source>Hear it again (F5)</source>
        <translation>Riascolta (F5)</translation>
    </message>
    <message>
        <source>What does it mean in %1?</source>
        <translation>Che cosa significa in %1?</translation>
    </message>
    <message>
        <source>What did you hear?</source>
        <translation>Che cosa hai sentito?</translation>
    </message>
    <message>
        <source>It comes back in a moment</source>
        <translation>Torna tra un momento</translation>
    </message>
    <message>
        <source>Nothing to study here just now</source>
        <translation>Per ora non c’è nulla da studiare</translation>
    </message>
    <message>
        <source>No word is due, and there are no more new words for today.</source>
        <translation>Non c’è nulla da ripassare, e per oggi non ci sono altre parole nuove.</translation>
    </message>
    <message>
        <source>Your mark: %L1%</source>
        <translation>Il tuo voto: %L1%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words studied</source>
        <translation>
            <numerusform>%Ln parola studiata</numerusform>
            <numerusform>%Ln parole studiate</numerusform>
        </translation>
    </message>
    <message>
        <source>At the first try: %1</source>
        <translation>%1, al primo tentativo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Practise the missed words</source>
        <translation>Ripassa gli errori</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more new words</source>
        <translation>
            <numerusform>Ancora %Ln parola nuova</numerusform>
            <numerusform>Altre %Ln parole nuove</numerusform>
        </translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Un altro giro</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::Speech</name>
    <message>
        <source>Words cannot be spoken: this computer has no speech engine, such as speech-dispatcher with espeak-ng.</source>
        <translation>Impossibile leggere le parole: questo computer non ha una sintesi vocale, come speech-dispatcher con espeak-ng.</translation>
    </message>
    <message>
        <source>This computer has no voice for %1.</source>
        <translation>Questo computer non ha una voce in %1.</translation>
    </message>
    <message>
        <source>Your teacher has turned the sound off</source>
        <translation>L’insegnante ha tolto il suono</translation>
    </message>
    <message>
        <source>Sound is off. Turn it on with the loudspeaker button to hear words.</source>
        <translation>Il suono è disattivato. Attivalo con il pulsante dell’altoparlante per sentire le parole.</translation>
    </message>
    <message>
        <source>Words cannot be spoken: this computer has no voice. Add one in Windows’ Settings, under Time &amp; language.</source>
        <translation>Le parole non possono essere pronunciate: questo computer non ha voci. Aggiungine una nelle Impostazioni di Windows, in Data/ora e lingua.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::StudyLauncher</name>
    <message>
        <source>Your words are on your home server, which is not answering.</source>
        <translation>Le tue parole sono sul tuo server, che non risponde.</translation>
    </message>
    <message>
        <source>Leave this server first. Your words are at home.</source>
        <translation>Prima lascia questo server. Le tue parole sono sul tuo.</translation>
    </message>
    <message>
        <source>Leave your room first.</source>
        <translation>Prima esci dalla stanza.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::StudyPage</name>
    <message>
        <source>Meet new words, choose them, then type them.</source>
        <translation>Scopri parole nuove, sceglile e poi scrivile.</translation>
    </message>
    <message>
        <source>Turn each card over, and say whether you knew it.</source>
        <translation>Gira ogni carta, e di’ se la sapevi.</translation>
    </message>
    <message>
        <source>Hear a word, then choose it or type it.</source>
        <translation>Ascolta una parola, poi sceglila o scrivila.</translation>
    </message>
    <message>
        <source>No help on the way, and a mark at the end.</source>
        <translation>Nessun aiuto, e un voto alla fine.</translation>
    </message>
    <message>
        <source>What shall we learn?</source>
        <translation>Che cosa impariamo?</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>In entrambi i sensi</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Scegli</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Scrivi</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Domande</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Risposte</translation>
    </message>
    <message>
        <source>New words a day</source>
        <translation>Parole nuove al giorno</translation>
    </message>
    <message>
        <source>Cards, Listen and Test</source>
        <translation>Carte, Ascolta e Test</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Stampa</translation>
    </message>
    <message>
        <source>Carry on where you stopped: %1</source>
        <translation>Riprendi da dove eri: %1</translation>
    </message>
    <message>
        <source>This needs a voice for %1.</source>
        <translation>Serve una voce per questa lingua: %1.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatiche</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::TodayBar</name>
    <message>
        <source>Carry on</source>
        <translation>Continua</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words to review</source>
        <translation>
            <numerusform>%Ln parola da ripassare</numerusform>
            <numerusform>%Ln parole da ripassare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new words</source>
        <translation>
            <numerusform>%Ln parola nuova</numerusform>
            <numerusform>%Ln parole nuove</numerusform>
        </translation>
    </message>
    <message>
        <source>Study today’s words</source>
        <translation>Studia le parole di oggi</translation>
    </message>
    <message>
        <source>That’s all for today</source>
        <translation>Per oggi è tutto</translation>
    </message>
    <message>
        <source>Nothing is due today</source>
        <translation>Oggi non c’è nulla da ripassare</translation>
    </message>
    <message>
        <source>Learn a few words each day</source>
        <translation>Impara qualche parola ogni giorno</translation>
    </message>
    <message>
        <source>Start learning</source>
        <translation>Inizia a imparare</translation>
    </message>
    <message>
        <source>Daily goal: %L1 of %L2</source>
        <translation>Obiettivo del giorno: %L1 su %L2</translation>
    </message>
    <message>
        <source>✓ Daily goal reached</source>
        <translation>✓ Obiettivo del giorno raggiunto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln days in a row</source>
        <translation>
            <numerusform>%Ln giorno di fila</numerusform>
            <numerusform>%Ln giorni di fila</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily goal</source>
        <translation>Obiettivo del giorno</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::TurnCard</name>
    <message>
        <source>Did you know it? Press 1, 2 or 3.</source>
        <translation>La sapevi? Premi 1, 2 o 3.</translation>
    </message>
    <message>
        <source>✕ Not yet</source>
        <translation>✕ Non ancora</translation>
    </message>
    <message>
        <source>≈ Nearly</source>
        <translation>≈ Quasi</translation>
    </message>
    <message>
        <source>✓ Knew it</source>
        <translation>✓ La sapevo</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Gira</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::WindowSession</name>
    <message>
        <source>this computer</source>
        <translation>questo computer</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::WordGrid</name>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Click a language to sort by it</source>
        <translation>Fai clic su una lingua per ordinare</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Insert a row</source>
        <translation>Inserisci una riga</translation>
    </message>
    <message>
        <source>Delete the rows</source>
        <translation>Elimina le righe</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Ordina per questa colonna</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::WordModel</name>
    <message>
        <source>Your recall</source>
        <translation>I tuoi risultati</translation>
    </message>
    <message>
        <source>%1 recalled</source>
        <translation>ricordata %1</translation>
    </message>
    <message>
        <source>Needs a word</source>
        <translation>Manca la parola</translation>
    </message>
    <message>
        <source>Needs a translation</source>
        <translation>Manca la traduzione</translation>
    </message>
    <message>
        <source>Add a word, or paste a list…</source>
        <translation>Aggiungi una parola, o incolla una lista…</translation>
    </message>
    <message>
        <source>A side can have %1 characters. This row is left out of games.</source>
        <translation>Un lato può avere %1 caratteri. Questa riga non viene giocata.</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Troppo lunga</translation>
    </message>
    <message>
        <source>Row %1 has this pair already, so it counts once.</source>
        <translation>La riga %1 ha già questa coppia, che conta una volta sola.</translation>
    </message>
    <message>
        <source>Repeats row %1</source>
        <translation>Ripete la riga %1</translation>
    </message>
    <message>
        <source>A set holds %L1 pairs and %2 MiB. Move this row to another set.</source>
        <translation>Una lista contiene al massimo %L1 coppie e %2 MiB. Sposta questa riga in un’altra lista.</translation>
    </message>
    <message>
        <source>The set is full</source>
        <translation>La lista è piena</translation>
    </message>
    <message>
        <source>Clashes with row %1</source>
        <translation>Conflitto con la riga %1</translation>
    </message>
    <message>
        <source>with a picture</source>
        <translation>con un’immagine</translation>
    </message>
    <message>
        <source>with a recording</source>
        <translation>con una registrazione</translation>
    </message>
    <message>
        <source>This row shares a word, a picture or a sound with row %1. Both are played, but never on the same board.</source>
        <translation>Questa riga ha una parola, un’immagine o un suono in comune con la riga %1. Si giocano entrambe, ma mai sullo stesso tavolo.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::WordResults</name>
    <message>
        <source>Your %1</source>
        <translation>Il tuo %1</translation>
    </message>
    <message>
        <source>Your word games</source>
        <translation>Le tue partite di parole</translation>
    </message>
    <message>
        <source>Every board size, on %1</source>
        <translation>Tutti i tavoli, su %1</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>%1’s words</source>
        <translation>Parole di %1</translation>
    </message>
    <message>
        <source>Kinder board</source>
        <translation>Tavolo facile</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::WordTable</name>
    <message>
        <source>now</source>
        <translation>ora</translation>
    </message>
    <message>
        <source>today</source>
        <translation>oggi</translation>
    </message>
    <message>
        <source>tomorrow</source>
        <translation>domani</translation>
    </message>
    <message>
        <source>in %L1 days</source>
        <translation>tra %L1 giorni</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>sospesa</translation>
    </message>
    <message>
        <source>removed from its set</source>
        <translation>tolta dalla lista</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuova</translation>
    </message>
    <message>
        <source>learnt</source>
        <translation>imparata</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordine</translation>
    </message>
    <message>
        <source>Word, A to Z</source>
        <translation>Parola, A–Z</translation>
    </message>
    <message>
        <source>Word, Z to A</source>
        <translation>Parola, Z–A</translation>
    </message>
    <message>
        <source>Translation, A to Z</source>
        <translation>Traduzione, A–Z</translation>
    </message>
    <message>
        <source>Translation, Z to A</source>
        <translation>Traduzione, Z–A</translation>
    </message>
    <message>
        <source>Weakest first</source>
        <translation>Le più deboli</translation>
    </message>
    <message>
        <source>Strongest first</source>
        <translation>Le più sicure</translation>
    </message>
    <message>
        <source>Fewest chances first</source>
        <translation>Con meno occasioni</translation>
    </message>
    <message>
        <source>Most chances first</source>
        <translation>Con più occasioni</translation>
    </message>
    <message>
        <source>Least matched first</source>
        <translation>Le meno trovate</translation>
    </message>
    <message>
        <source>Most matched first</source>
        <translation>Le più trovate</translation>
    </message>
    <message>
        <source>Soonest review first</source>
        <translation>Ripasso più vicino</translation>
    </message>
    <message>
        <source>Latest review first</source>
        <translation>Ripasso più lontano</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>A chance is a turn when the word’s partner had been shown, so lucky matches are left out. A success rate needs %1 chances.</source>
        <translation>Un’occasione è un turno in cui la compagna della parola era già stata vista: i colpi di fortuna non contano. Per la percentuale servono %1 occasioni.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Azzera…</translation>
    </message>
    <message>
        <source>Reset “%1”?</source>
        <translation>Azzerare «%1»?</translation>
    </message>
    <message>
        <source>It becomes a new word again, and loses its schedule.</source>
        <translation>Torna a essere una parola nuova, e perde il suo calendario di ripassi.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Cambia</translation>
    </message>
    <message>
        <source>Ask it again</source>
        <translation>Riprendila</translation>
    </message>
    <message>
        <source>Suspend</source>
        <translation>Sospendi</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traduzione</translation>
    </message>
    <message>
        <source>Recall in games</source>
        <translation>Ritrovata in partita</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Occasioni</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Trovata</translation>
    </message>
    <message>
        <source>Next review</source>
        <translation>Ripasso</translation>
    </message>
    <message>
        <source>Words appear here once you have played or studied them.</source>
        <translation>Le parole compaiono qui dopo che le hai giocate o studiate.</translation>
    </message>
    <message>
        <source>None of your words has that in it.</source>
        <translation>Nessuna delle tue parole lo contiene.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln parola</numerusform>
            <numerusform>%Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 su %2</translation>
    </message>
    <message>
        <source>%1 recalled</source>
        <translation>ricordata %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nessuna</translation>
    </message>
</context>
</TS>
