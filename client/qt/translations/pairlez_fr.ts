<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AcceptedAnswers</name>
    <message>
        <source>Accepted in %1: %2</source>
        <translation>Accepté en %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>AccountContents</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>all the words, games and progress</source>
        <translation>tous les mots, parties et progrès</translation>
    </message>
    <message>
        <source>Nothing else goes with it.</source>
        <translation>Rien d’autre n’est effacé.</translation>
    </message>
    <message>
        <source>This deletes %1, for good.</source>
        <translation>Cela efface pour de bon %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln classes</source>
        <translation>
            <numerusform>%Ln classe</numerusform>
            <numerusform>%Ln classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupils</source>
        <translation>
            <numerusform>%Ln élève</numerusform>
            <numerusform>%Ln élèves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson reports</source>
        <translation>
            <numerusform>%Ln bilan de cours</numerusform>
            <numerusform>%Ln bilans de cours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word sets</source>
        <translation>
            <numerusform>%Ln liste de mots</numerusform>
            <numerusform>%Ln listes de mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the progress on %Ln words</source>
        <translation>
            <numerusform>les progrès sur %Ln mot</numerusform>
            <numerusform>les progrès sur %Ln mots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AccountDialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>“%1” could not be written. %2</source>
        <translation>Impossible d’écrire «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Your data is in “%1”.</source>
        <translation>Tes données sont dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 characters or more</source>
        <translation>Au moins %1 caractères</translation>
    </message>
    <message>
        <source>Change your password</source>
        <translation>Changer de mot de passe</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>Mot de passe actuel</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nouveau mot de passe</translation>
    </message>
    <message>
        <source>New password again</source>
        <translation>Répète le nouveau mot de passe</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Your password is changed. Your other devices are signed out.</source>
        <translation>Ton mot de passe est changé. Tes autres appareils sont déconnectés.</translation>
    </message>
    <message>
        <source>Export my data</source>
        <translation>Exporter mes données</translation>
    </message>
    <message>
        <source>Your password</source>
        <translation>Ton mot de passe</translation>
    </message>
    <message>
        <source>Delete your account?</source>
        <translation>Supprimer ton compte&#xa0;?</translation>
    </message>
    <message>
        <source>Delete your data?</source>
        <translation>Supprimer tes données&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Sign out as a guest?</source>
        <translation>Te déconnecter sans compte&#xa0;?</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Se déconnecter</translation>
    </message>
    <message>
        <source>%1 is not the server that it was</source>
        <translation>%1 n’est plus le même serveur</translation>
    </message>
    <message>
        <source>Its certificate has changed since your last visit, so nothing has been sent to it. Either it was reinstalled, or someone is posing as it.

Go on only if whoever runs it confirms this fingerprint:
%1</source>
        <translation>Son certificat a changé depuis ta dernière visite, donc rien ne lui a été envoyé. Soit il a été réinstallé, soit quelqu’un se fait passer pour lui.

Ne continue que si son responsable confirme cette empreinte&#xa0;:
%1</translation>
    </message>
    <message>
        <source>Trust it</source>
        <translation>Faire confiance</translation>
    </message>
    <message>
        <source>You have no word sets or games on %1.</source>
        <translation>Tu n’as ni liste ni partie sur %1.</translation>
    </message>
    <message>
        <source>On %1, this deletes %2, for good. To keep a copy of your own words and games, export your data first.</source>
        <translation>Sur %1, cela efface pour de bon %2. Pour garder une copie de tes propres mots et parties, exporte d’abord tes données.</translation>
    </message>
    <message>
        <source>A guest cannot sign in again. You have no word sets or games to lose.</source>
        <translation>Un invité ne peut pas se reconnecter. Tu n’as ni liste ni partie à perdre.</translation>
    </message>
    <message>
        <source>A guest cannot sign in again, so you lose %1. To lose nothing, create an account or log in instead.</source>
        <translation>Un invité ne peut pas se reconnecter&#xa0;: tu perds donc %1. Pour ne rien perdre, crée plutôt un compte ou connecte-toi.</translation>
    </message>
</context>
<context>
    <name>BuiltInPictureDialog</name>
    <message>
        <source>Built-in pictures</source>
        <translation>Images intégrées</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>CardButton</name>
    <message>
        <source>face down</source>
        <translation>face cachée</translation>
    </message>
    <message>
        <source>matched</source>
        <translation>trouvée</translation>
    </message>
</context>
<context>
    <name>DeskOpener</name>
    <message>
        <source>Link to the desk</source>
        <translation>Lien vers le bureau</translation>
    </message>
    <message>
        <source>Open the desk</source>
        <translation>Ouvrir le bureau du professeur</translation>
    </message>
    <message>
        <source>Copy a link to it</source>
        <translation>Copier un lien</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copié.</translation>
    </message>
    <message>
        <source>The desk is opening in your browser. If it does not, copy a link instead.</source>
        <translation>Le bureau s’ouvre dans votre navigateur. Sinon, copiez plutôt un lien.</translation>
    </message>
    <message>
        <source>No browser could be started. Paste this link into one.</source>
        <translation>Aucun navigateur n’a pu être lancé. Collez ce lien dans un navigateur.</translation>
    </message>
    <message>
        <source>The link signs you in, so keep it to yourself. It works once, and for two minutes.</source>
        <translation>Ce lien vous connecte&#xa0;: gardez-le pour vous. Il marche une fois, pendant deux minutes.</translation>
    </message>
    <message>
        <source>Keep Pairlez open while you teach. Once you have opened the desk, other devices on your network can reach this computer until you close Pairlez.</source>
        <translation>Laissez Pairlez ouvert pendant le cours. Une fois le bureau ouvert, les autres appareils du réseau peuvent joindre cet ordinateur jusqu’à la fermeture de Pairlez.</translation>
    </message>
    <message>
        <source>Your browser may warn that the connection is not private, because this server made its own certificate. Choose “Advanced” and go on, if the certificate’s SHA-256 fingerprint is:</source>
        <translation>Le navigateur peut dire que la connexion n’est pas privée, car ce serveur a créé son propre certificat. Choisissez «&#xa0;Paramètres avancés&#xa0;» et continuez, si l’empreinte SHA-256 du certificat est&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>DueChart</name>
    <message>
        <source>Reviews coming due · %L1 now</source>
        <translation>Révisions à venir · %L1 maintenant</translation>
    </message>
    <message>
        <source>Reviews coming due</source>
        <translation>Révisions à venir</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Auj.</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 jours</translation>
    </message>
    <message>
        <source>Words due now, and on each day from tomorrow: %1.</source>
        <translation>Mots à réviser maintenant, puis chaque jour dès demain&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing is due in the next two weeks.</source>
        <translation>Rien à réviser dans les deux prochaines semaines.</translation>
    </message>
</context>
<context>
    <name>EndingBanner</name>
    <message numerus="yes">
        <source>%Ln clicks</source>
        <translation>
            <numerusform>%Ln clic</numerusform>
            <numerusform>%Ln clics</numerusform>
        </translation>
    </message>
    <message>
        <source>★ A personal best for %1!</source>
        <translation>★ Record personnel pour %1&#xa0;!</translation>
    </message>
    <message>
        <source>★ A new personal best!</source>
        <translation>★ Nouveau record personnel&#xa0;!</translation>
    </message>
    <message>
        <source>Your best is %1.</source>
        <translation>Ton record&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>Étoiles&#xa0;: %1 sur 3</translation>
    </message>
    <message>
        <source>Board cleared in %1 clicks</source>
        <translation>Plateau terminé en %1 clics</translation>
    </message>
    <message>
        <source>Game ended early</source>
        <translation>Partie écourtée</translation>
    </message>
    <message>
        <source>Game stopped</source>
        <translation>Partie arrêtée</translation>
    </message>
    <message>
        <source>A draw, %1 all</source>
        <translation>Égalité, %1 partout</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Tu gagnes</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 à %3</translation>
    </message>
    <message>
        <source>You resigned</source>
        <translation>Tu as abandonné</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>Abandon&#xa0;: %1</translation>
    </message>
    <message>
        <source>You did not come back</source>
        <translation>Ton absence a trop duré</translation>
    </message>
    <message>
        <source>%1 did not come back</source>
        <translation>Trop longue absence&#xa0;: %1</translation>
    </message>
    <message>
        <source>The game reached its limit of turns</source>
        <translation>La partie a atteint sa limite de tours</translation>
    </message>
    <message>
        <source>Good try! Will you win the next one?</source>
        <translation>Bien essayé&#xa0;! La prochaine sera pour toi&#xa0;?</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>Bravo, %1&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>The set has no finished pairs, so “%1” was not written.</source>
        <translation>La liste n’a aucune paire complète&#xa0;: «&#xa0;%1&#xa0;» n’a pas été écrit.</translation>
    </message>
    <message>
        <source>The marked rows are left out.</source>
        <translation>Les lignes marquées sont omises.</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet</source>
        <translation>CSV pour tableur</translation>
    </message>
    <message>
        <source>Anki text</source>
        <translation>Texte Anki</translation>
    </message>
    <message>
        <source>PDF of cards to print</source>
        <translation>PDF de cartes à imprimer</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>“%1” has been saved.</source>
        <translation>«&#xa0;%1&#xa0;» est enregistré.</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2.</source>
        <translation>Impossible d’écrire «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 written to “%2”.</source>
        <translation>Export de %1 dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>PDF of the list to print</source>
        <translation>PDF de la liste à imprimer</translation>
    </message>
    <message>
        <source>PDF of a test, with its answer key</source>
        <translation>PDF d’un test, avec son corrigé</translation>
    </message>
    <message>
        <source>Pairlez set, with pictures and sounds</source>
        <translation>Liste Pairlez, avec images et sons</translation>
    </message>
</context>
<context>
    <name>Firewall</name>
    <message>
        <source>Windows may now ask about its firewall</source>
        <translation>Windows va peut-être parler de son pare-feu</translation>
    </message>
    <message>
        <source>Choose “Allow”, so that other devices on your network can join you. If this Wi-Fi counts as a public network, tick that box too. At school, an administrator may have to agree.</source>
        <translation>Choisis « Autoriser », pour que les autres appareils du réseau puissent te rejoindre. Si ce Wi-Fi compte comme un réseau public, coche aussi cette case. À l’école, l’accord d’un administrateur peut être nécessaire.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>FirstWordsPanel</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Premiers mots</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1 cartes</translation>
    </message>
    <message>
        <source>No reading needed</source>
        <translation>Sans savoir lire</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Games appear here once they have ended.</source>
        <translation>Les parties s’affichent ici une fois finies.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>Rappels</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Jouée sur</translation>
    </message>
    <message>
        <source>This game cannot be replayed: moves are kept for a year.</source>
        <translation>Impossible de revoir cette partie&#xa0;: les coups sont gardés un an.</translation>
    </message>
    <message>
        <source>%L1 clicks</source>
        <translation>%L1 clics</translation>
    </message>
    <message>
        <source>Drawn, %1 all</source>
        <translation>Égalité, %1 partout</translation>
    </message>
    <message>
        <source>Won, %1 to %2</source>
        <translation>Gagnée, %1 à %2</translation>
    </message>
    <message>
        <source>Lost, %1 to %2</source>
        <translation>Perdue, %1 à %2</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Arrêtée</translation>
    </message>
    <message>
        <source>Won, they resigned</source>
        <translation>Gagnée par abandon</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Won, they left</source>
        <translation>Gagnée par forfait</translation>
    </message>
    <message>
        <source>Lost, you left</source>
        <translation>Perdue par forfait</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>A former player</source>
        <translation>Un ancien joueur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games, of every mode and language</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties, tous jeux et langues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>The manual</source>
        <translation>Le manuel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Le manuel est en anglais.</translation>
    </message>
    <message>
        <source>All chapters</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>On your turn, turn over two cards.</source>
        <translation>À ton tour, retourne deux cartes.</translation>
    </message>
    <message>
        <source>If they go together, you keep the pair and go again.</source>
        <translation>Si elles vont ensemble, tu gardes la paire et tu rejoues.</translation>
    </message>
    <message>
        <source>If not, they turn back and the turn passes. Remember where they are!</source>
        <translation>Sinon, elles se retournent et le tour passe. Retiens bien leur place&#xa0;!</translation>
    </message>
    <message>
        <source>Whoever finds the most pairs wins. Alone, try for the fewest clicks.</source>
        <translation>Qui trouve le plus de paires gagne. En solo, fais le moins de clics possible.</translation>
    </message>
    <message>
        <source>On a kinder board each language has its own back, and you turn one card of each.</source>
        <translation>Sur le plateau facile, chaque langue a son dos, et tu retournes une carte de chaque.</translation>
    </message>
    <message>
        <source>With the keyboard, the arrows move and Space turns a card.</source>
        <translation>Au clavier, les flèches déplacent et Espace retourne une carte.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>Turn over two cards. If one is a word and the other its translation, you score and go again. If not, remember where they are.</source>
        <translation>Retourne deux cartes. Si l’une est un mot et l’autre sa traduction, tu marques et tu rejoues. Sinon, retiens leur place.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Every address</source>
        <translation>Toutes les adresses</translation>
    </message>
    <message>
        <source>Opening the room to your network…</source>
        <translation>Ouverture du salon à ton réseau…</translation>
    </message>
    <message>
        <source>Other computers cannot reach this one. A second Pairlez window here can join with</source>
        <translation>Les autres ordinateurs ne peuvent pas joindre celui-ci. Une deuxième fenêtre Pairlez peut entrer ici avec</translation>
    </message>
    <message>
        <source>The other player finds you under “Join a game”, or types there</source>
        <translation>L’autre joueur te trouve sous «&#xa0;Rejoindre une partie&#xa0;», ou y tape</translation>
    </message>
    <message>
        <source>Under “Join a game”, the other player types</source>
        <translation>Sous «&#xa0;Rejoindre une partie&#xa0;», l’autre joueur tape</translation>
    </message>
    <message>
        <source>or %1</source>
        <translation>ou %1</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copier %1</translation>
    </message>
    <message>
        <source>A phone or a browser scans the code, or opens</source>
        <translation>Un téléphone ou un navigateur scanne le code, ou ouvre</translation>
    </message>
</context>
<context>
    <name>JoinLessonDialog</name>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Join a lesson</source>
        <translation>Rejoindre un cours</translation>
    </message>
    <message>
        <source>The address and lesson code, from the board</source>
        <translation>L’adresse et le code du cours, au tableau</translation>
    </message>
    <message>
        <source>Your own code, from your slip</source>
        <translation>Ton code d’élève, sur ton papier</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Type the address, a space, and the five characters of the lesson code.</source>
        <translation>Tape l’adresse, une espace, puis les cinq caractères du code du cours.</translation>
    </message>
    <message>
        <source>Your own code has ten letters and digits. Check it against your slip.</source>
        <translation>Ton code d’élève a dix lettres et chiffres. Vérifie sur ton papier.</translation>
    </message>
    <message>
        <source>Or your name, if you have no code</source>
        <translation>Ou ton nom, si tu n’as pas de code</translation>
    </message>
    <message>
        <source>Type your own code, or your name.</source>
        <translation>Tape ton code d’élève, ou ton nom.</translation>
    </message>
    <message>
        <source>For your assignments, the address alone will do.</source>
        <translation>Pour tes devoirs, l’adresse seule suffit.</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>en</source>
        <extracomment>The tag of this translation&apos;s language, in which other languages are then named.</extracomment>
        <translation>fr</translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Pick your avatar</source>
        <translation>Choisis ton avatar</translation>
    </message>
    <message>
        <source>Pick the cards</source>
        <translation>Choisis les cartes</translation>
    </message>
    <message>
        <source>My initial</source>
        <translation>Mon initiale</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleine</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>Ciel étoilé</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Bonbons</translation>
    </message>
    <message>
        <source>Avatar and cards</source>
        <translation>Avatar et cartes</translation>
    </message>
</context>
<context>
    <name>MediaButtons</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>For “%1”</source>
        <translation>Pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Click a word first</source>
        <translation>Clique d’abord sur un mot</translation>
    </message>
    <message>
        <source>A built-in picture…</source>
        <translation>Une image intégrée…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Enregistrer ma voix…</translation>
    </message>
    <message>
        <source>Hear it</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>A folder of files named after the words…</source>
        <translation>Un dossier de fichiers nommés d’après les mots…</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Choisir un dossier</translation>
    </message>
</context>
<context>
    <name>MemoryResults</name>
    <message>
        <source>Do you want to play again?</source>
        <translation>Veux-tu rejouer&#xa0;?</translation>
    </message>
    <message>
        <source>The fewest clicks</source>
        <translation>Le moins de clics</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>tours</translation>
    </message>
    <message>
        <source>clicks</source>
        <translation>clics</translation>
    </message>
    <message>
        <source>Your name, for the high scores</source>
        <translation>Ton nom, pour les records</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré au nom de %1.</translation>
    </message>
    <message>
        <source>play_again.png</source>
        <translation>play_again_fr.png</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>turns with a perfect memory</source>
        <translation>tours sans aucun oubli</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Hardest words</source>
        <translation>Mots les plus durs</translation>
    </message>
    <message>
        <source>No word has got away from you yet.</source>
        <translation>Aucun mot ne t’a encore échappé.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Your sets</source>
        <translation>Tes listes</translation>
    </message>
    <message>
        <source>A word is learnt once its reviews are a week apart</source>
        <translation>Un mot est appris quand il n’est à revoir qu’après une semaine</translation>
    </message>
    <message>
        <source>From your answers and your games</source>
        <translation>D’après tes réponses et tes parties</translation>
    </message>
    <message>
        <source>Sets that you study or play on this server appear here.</source>
        <translation>Les listes étudiées ou jouées sur ce serveur apparaissent ici.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Raté</translation>
    </message>
</context>
<context>
    <name>PairList</name>
    <message>
        <source>Each pair that is found is kept here.</source>
        <translation>Chaque paire trouvée est gardée ici.</translation>
    </message>
    <message>
        <source>Pairs found</source>
        <translation>Paires trouvées</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>PictureNamer</name>
    <message>
        <source>Name the pictures</source>
        <translation>Nommer les images</translation>
    </message>
    <message>
        <source>Don’t say the names</source>
        <translation>Ne pas dire les noms</translation>
    </message>
    <message>
        <source>Say the names: %1</source>
        <translation>Dire les noms&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>anchor</source>
        <translation>ancre</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>pomme</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>ballon</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>cloche</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>oiseau</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>bateau</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>papillon</translation>
    </message>
    <message>
        <source>car</source>
        <translation>voiture</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>chat</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cerises</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>nuage</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>couronne</translation>
    </message>
    <message>
        <source>cup</source>
        <translation>tasse</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>diamant</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambour</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>poisson</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>drapeau</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>fleur</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>house</source>
        <translation>maison</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>cerf-volant</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>feuille</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lune</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>crayon</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>fusée</translation>
    </message>
    <message>
        <source>star</source>
        <translation>étoile</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>soleil</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>arbre</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>parapluie</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>baleine</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>roue</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>balle</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banane</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>ours</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>lit</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>vélo</translation>
    </message>
    <message>
        <source>book</source>
        <translation>livre</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>pain</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>gâteau</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>carotte</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>chaise</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>fromage</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>horloge</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vache</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>chien</translation>
    </message>
    <message>
        <source>door</source>
        <translation>porte</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>canard</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>œuf</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>éléphant</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>grenouille</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>main</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>chapeau</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cheval</translation>
    </message>
    <message>
        <source>icecream</source>
        <translation>glace</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>citron</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>lion</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>lait</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>souris</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>cochon</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>avion</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>lapin</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>chaussure</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>escargot</translation>
    </message>
    <message>
        <source>sock</source>
        <translation>chaussette</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>cuillère</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fraise</translation>
    </message>
    <message>
        <source>train</source>
        <translation>train</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Like the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claires</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombres</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Size of text and cards</source>
        <translation>Taille du texte et des cartes</translation>
    </message>
</context>
<context>
    <name>PrintedList</name>
    <message>
        <source>Write each word in %1.

Name: %2    Date: %3    Mark: ____ / %L4</source>
        <translation>Écris chaque mot en %1.

Nom&#xa0;: %2    Date&#xa0;: %3    Note&#xa0;: ____ / %L4</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
</context>
<context>
    <name>ProgressExport</name>
    <message>
        <source>%1 progress</source>
        <translation>Progrès en %1</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet</source>
        <translation>CSV pour tableur</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Import a word list</source>
        <translation>Importer une liste de mots</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listes de mots</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>QR code of %1</source>
        <translation>Code QR de %1</translation>
    </message>
</context>
<context>
    <name>RateWording</name>
    <message>
        <source>not enough play yet</source>
        <translation>pas encore assez joué</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>RecallViews</name>
    <message>
        <source>What is this in %1?</source>
        <translation>Comment dit-on en %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Bonnes réponses&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1, and %2 nearly</source>
        <translation>%1, et %2 presque</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ Juste</translation>
    </message>
    <message>
        <source>≈ Nearly right</source>
        <translation>≈ Presque</translation>
    </message>
    <message>
        <source>✕ Not known</source>
        <translation>✕ Sans réponse</translation>
    </message>
    <message>
        <source>✕ Wrong</source>
        <translation>✕ Faux</translation>
    </message>
    <message>
        <source>You wrote “%1”</source>
        <translation>Tu as écrit «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Due again tomorrow</source>
        <translation>À revoir demain</translation>
    </message>
    <message>
        <source>Due again today</source>
        <translation>À revoir aujourd’hui</translation>
    </message>
    <message>
        <source>Due again in %L1 days</source>
        <translation>À revoir dans %L1 jours</translation>
    </message>
    <message>
        <source>You answered “%1”</source>
        <translation>Tu as répondu «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>RecentAverages</name>
    <message>
        <source>average score</source>
        <translation>score moyen</translation>
    </message>
    <message>
        <source>average time</source>
        <translation>temps moyen</translation>
    </message>
    <message>
        <source>recent recall</source>
        <translation>réussite récente</translation>
    </message>
    <message numerus="yes">
        <source>games finished</source>
        <translation>
            <numerusform>partie finie</numerusform>
            <numerusform>parties finies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordDialog</name>
    <message>
        <source>Record</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Hear it</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Press Record, say the word, and press Stop.</source>
        <translation>Appuie sur Enregistrer, dis le mot, puis appuie sur Arrêter.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This computer has no microphone, or may not use it.</source>
        <translation>Cet ordinateur n’a pas de micro, ou n’a pas le droit de s’en servir.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that the microphone is on.</source>
        <translation>Aucun son n’a été capté. Vérifie que le micro est allumé.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>RemarkFields</name>
    <message>
        <source>Shown when studying, and never on a card.</source>
        <translation>Visible pendant l’étude, jamais sur une carte.</translation>
    </message>
    <message>
        <source>Example sentence</source>
        <translation>Phrase d’exemple</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
</context>
<context>
    <name>RoundClock</name>
    <message>
        <source>round ends in %1</source>
        <translation>fin de la manche dans %1</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Word set</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Nobody has finished this kind of game here yet.</source>
        <translation>Personne n’a encore terminé ce genre de partie ici.</translation>
    </message>
</context>
<context>
    <name>SeatsPanel</name>
    <message>
        <source>Remove this player</source>
        <translation>Retirer ce joueur</translation>
    </message>
    <message>
        <source>Waiting for a second player…</source>
        <translation>En attente d’un autre joueur…</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (toi)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Hors ligne</translation>
    </message>
</context>
<context>
    <name>ServerVisit</name>
    <message>
        <source> (guest)</source>
        <translation> (invité)</translation>
    </message>
</context>
<context>
    <name>SettingChoices</name>
    <message>
        <source>Easy: forgets like a small child</source>
        <translation>Facile&#xa0;: oublie comme un petit</translation>
    </message>
    <message>
        <source>Medium: recalls a few turns</source>
        <translation>Moyen&#xa0;: retient quelques tours</translation>
    </message>
    <message>
        <source>Hard: forgets little</source>
        <translation>Difficile&#xa0;: oublie peu</translation>
    </message>
    <message>
        <source>Perfect: forgets nothing</source>
        <translation>Parfait&#xa0;: n’oublie rien</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>1 second</source>
        <translation>1 seconde</translation>
    </message>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 secondes</translation>
    </message>
</context>
<context>
    <name>SoundButton</name>
    <message>
        <source>Sound is off</source>
        <translation>Son coupé</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Son activé</translation>
    </message>
    <message>
        <source>Your teacher has turned the sound off</source>
        <translation>Ton professeur a coupé le son</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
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
        <translation>Écouter «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>StageBar</name>
    <message numerus="yes">
        <source>%Ln being learnt</source>
        <translation>
            <numerusform>%Ln en cours</numerusform>
            <numerusform>%Ln en cours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln nouveau</numerusform>
            <numerusform>%Ln nouveaux</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyWording</name>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Play a game with them</source>
        <translation>Jouer avec ces mots</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message numerus="yes">
        <source>Today you learnt %Ln words</source>
        <translation>
            <numerusform>Aujourd’hui, tu as appris %Ln mot</numerusform>
            <numerusform>Aujourd’hui, tu as appris %Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>The lesson has ended</source>
        <translation>Le cours est fini</translation>
    </message>
    <message>
        <source>Pairs found: %L1</source>
        <translation>Paires trouvées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Contrôle&#xa0;: %1</translation>
    </message>
    <message>
        <source>You knew these</source>
        <translation>Tu savais ceux-ci</translation>
    </message>
    <message>
        <source>Look at these again</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>TotalsPanel</name>
    <message>
        <source>games finished</source>
        <translation>parties finies</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>victoires</translation>
    </message>
    <message>
        <source>average score</source>
        <translation>score moyen</translation>
    </message>
    <message>
        <source>average time</source>
        <translation>temps moyen</translation>
    </message>
    <message>
        <source>words matched</source>
        <translation>mots trouvés</translation>
    </message>
    <message>
        <source>recall of cards in games</source>
        <translation>cartes retrouvées</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message>
        <source>Recall</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>A chart appears after two games with a chance to recall a word.</source>
        <translation>Un graphique s’affiche après deux parties avec une occasion de retrouver un mot.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>A chart appears after two finished games against an opponent.</source>
        <translation>Un graphique s’affiche après deux parties finies contre un adversaire.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>A chart appears after two finished games.</source>
        <translation>Un graphique s’affiche après deux parties finies.</translation>
    </message>
    <message>
        <source>%1, last %2 games</source>
        <translation>%1, %2 dernières parties</translation>
    </message>
    <message>
        <source>From the oldest game to the newest: %1.</source>
        <translation>De la plus ancienne partie à la plus récente&#xa0;: %1.</translation>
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
        <translation>%1 cartes · %2 paires</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordinateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>Deal missed and due words first</source>
        <translation>D’abord les mots ratés ou à revoir</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>moyen</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>parfait</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pairs</source>
        <translation>
            <numerusform>%Ln paire</numerusform>
            <numerusform>%Ln paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turns</source>
        <translation>
            <numerusform>%Ln tour</numerusform>
            <numerusform>%Ln tours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 learnt</source>
        <translation>
            <numerusform>%Ln appris sur %L1</numerusform>
            <numerusform>%Ln appris sur %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Équipe rouge</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Équipe bleue</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Équipe verte</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Équipe jaune</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Équipe violette</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Équipe orange</translation>
    </message>
    <message numerus="yes">
        <source>Learn %Ln words</source>
        <translation>
            <numerusform>Apprendre %Ln mot</numerusform>
            <numerusform>Apprendre %Ln mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln games</source>
        <translation>
            <numerusform>Jouer %Ln partie</numerusform>
            <numerusform>Jouer %Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A test of %Ln words</source>
        <translation>
            <numerusform>Un test de %Ln mot</numerusform>
            <numerusform>Un test de %Ln mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A check of %Ln words</source>
        <translation>
            <numerusform>Un contrôle de %Ln mot</numerusform>
            <numerusform>Un contrôle de %Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>%L1 nearly</source>
        <translation>%L1 presque</translation>
    </message>
    <message>
        <source>Word and translation</source>
        <translation>Mot et traduction</translation>
    </message>
    <message>
        <source>Picture and word</source>
        <translation>Image et mot</translation>
    </message>
    <message>
        <source>Sound and word</source>
        <translation>Son et mot</translation>
    </message>
    <message>
        <source>Picture and sound</source>
        <translation>Image et son</translation>
    </message>
    <message>
        <source>Two pictures, spoken</source>
        <translation>Deux images, à voix haute</translation>
    </message>
    <message>
        <source>Kinder board: a back for each language</source>
        <translation>Plateau facile&#xa0;: un dos par langue</translation>
    </message>
</context>
<context>
    <name>WordsMet</name>
    <message>
        <source>These got away</source>
        <translation>Ceux-ci t’ont échappé</translation>
    </message>
    <message>
        <source>✓ You found these</source>
        <translation>✓ Tu as trouvé ceux-ci</translation>
    </message>
    <message>
        <source>These were turned over</source>
        <translation>Ceux-ci ont été retournés</translation>
    </message>
    <message>
        <source>No card was turned over.</source>
        <translation>Aucune carte n’a été retournée.</translation>
    </message>
    <message numerus="yes">
        <source>You met %Ln words</source>
        <translation>
            <numerusform>Tu as vu %Ln mot</numerusform>
            <numerusform>Tu as vu %Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Check your recall</source>
        <translation>Tester ta mémoire</translation>
    </message>
    <message>
        <source>Practise missed words</source>
        <translation>Réviser les mots ratés</translation>
    </message>
    <message>
        <source>missed once</source>
        <translation>1 erreur</translation>
    </message>
    <message>
        <source>missed twice</source>
        <translation>2 erreurs</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>missed %L1 times</source>
        <translation>%L1 erreurs</translation>
    </message>
    <message>
        <source>taken for %1</source>
        <translation>confondu avec %1</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::AccentBar</name>
    <message>
        <source>or F8 after a letter</source>
        <translation>ou F8 après une lettre</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::AccountSwitcher</name>
    <message>
        <source>Your data has been deleted.</source>
        <translation>Tes données ont été supprimées.</translation>
    </message>
    <message>
        <source>You are still a guest. %1</source>
        <translation>Tu joues toujours sans compte. %1</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::AnswerForm</name>
    <message>
        <source>I don’t know</source>
        <translation>Je ne sais pas</translation>
    </message>
    <message>
        <source>Enter checks your answer.</source>
        <translation>Entrée vérifie ta réponse.</translation>
    </message>
    <message>
        <source>Press 1 to %1, or 0 if you don’t know.</source>
        <translation>Appuie sur 1 à %1, ou sur 0 si tu ne sais pas.</translation>
    </message>
    <message>
        <source>Your answer, in %1</source>
        <translation>Ta réponse, en %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::AssignmentsPage</name>
    <message>
        <source>Review them</source>
        <translation>Les réviser</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Se déconnecter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>Your reviews</source>
        <translation>Tes révisions</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Une partie</translation>
    </message>
    <message>
        <source>Word set</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Your assignments</source>
        <translation>Tes devoirs</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Bonjour, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words are due</source>
        <translation>
            <numerusform>%Ln mot est à réviser</numerusform>
            <numerusform>%Ln mots sont à réviser</numerusform>
        </translation>
    </message>
    <message>
        <source>No word is due just now.</source>
        <translation>Aucun mot à réviser pour l’instant.</translation>
    </message>
    <message>
        <source>due %1</source>
        <translation>pour %1</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Done late</source>
        <translation>Fait en retard</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>En retard</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1 sur %L2 de fait</translation>
    </message>
    <message>
        <source>Your class’s lesson has begun. Join it</source>
        <translation>Le cours de ta classe a commencé. Le rejoindre</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::BoardPage</name>
    <message>
        <source>Eyes to the front</source>
        <translation>On regarde devant</translation>
    </message>
    <message>
        <source>Turn them back</source>
        <translation>Les retourner</translation>
    </message>
    <message>
        <source>Claim the win</source>
        <translation>Réclamer la victoire</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Speak the cards</source>
        <translation>Lire les cartes</translation>
    </message>
    <message>
        <source>It will not count towards the high scores.</source>
        <translation>Elle ne comptera pas pour les records.</translation>
    </message>
    <message>
        <source>The other player will win.</source>
        <translation>L’autre joueur gagnera.</translation>
    </message>
    <message>
        <source>%1 resigns, and the other player wins.</source>
        <translation>%1 abandonne, et l’autre joueur gagne.</translation>
    </message>
    <message>
        <source>End this game now?</source>
        <translation>Arrêter cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À toi</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réfléchit…</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Niveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Their turn</source>
        <translation>Son tour</translation>
    </message>
    <message>
        <source>Their seat is kept. Wait for them, or claim the win if they stay away.</source>
        <translation>Sa place est gardée. Attends son retour, ou réclame la victoire si l’absence dure.</translation>
    </message>
    <message>
        <source>Click the board, or press Enter, to turn them back.</source>
        <translation>Clique sur le plateau, ou appuie sur Entrée, pour les retourner.</translation>
    </message>
    <message>
        <source>Click a card, or use the arrow keys and Space.</source>
        <translation>Clique sur une carte, ou utilise les flèches et Espace.</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>En attente du serveur…</translation>
    </message>
    <message>
        <source>Your teacher has paused the game.</source>
        <translation>Ton professeur a mis le jeu en pause.</translation>
    </message>
    <message>
        <source>That’s the last pair!</source>
        <translation>C’est la dernière paire&#xa0;!</translation>
    </message>
    <message>
        <source>A pair! Go again.</source>
        <translation>Une paire&#xa0;! Rejoue.</translation>
    </message>
    <message>
        <source>%1 found a pair.</source>
        <translation>%1 a trouvé une paire.</translation>
    </message>
    <message>
        <source>Not a pair. Remember them!</source>
        <translation>Raté. Retiens-les&#xa0;!</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>%1 joue</translation>
    </message>
    <message>
        <source>Now find its partner.</source>
        <translation>Trouve l’autre carte.</translation>
    </message>
    <message>
        <source>%1, pick a card.</source>
        <translation>%1, choisis une carte.</translation>
    </message>
    <message>
        <source>Your turn. Pick a card.</source>
        <translation>À toi. Choisis une carte.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Encore %1</translation>
    </message>
    <message>
        <source>%1 s to play</source>
        <translation>%1 s pour jouer</translation>
    </message>
    <message>
        <source>End this game with %1 left?</source>
        <translation>Arrêter cette partie alors qu’il reste %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1 in a row! Go again.</source>
        <translation>%1 de suite&#xa0;! Rejoue.</translation>
    </message>
    <message>
        <source>%1 has %2 in a row!</source>
        <translation>%2 de suite pour %1&#xa0;!</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::BoardView</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and turn a card with Space.</source>
        <translation>Déplace-toi avec les flèches, et retourne une carte avec Espace.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::DetailsDialog</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Première colonne</translation>
    </message>
    <message>
        <source>Second column</source>
        <translation>Deuxième colonne</translation>
    </message>
    <message>
        <source>Scores and progress count towards</source>
        <translation>Langue des scores et des progrès</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::DraftSaver</name>
    <message>
        <source>The set was not deleted. %1</source>
        <translation>La liste n’a pas été supprimée. %1</translation>
    </message>
    <message>
        <source>Unsaved rows of “%1” cannot be kept on this computer: %2. Export the set before you close Pairlez.</source>
        <translation>Impossible de garder sur cet ordinateur les lignes non enregistrées de «&#xa0;%1&#xa0;»&#xa0;: %2. Exporte la liste avant de fermer Pairlez.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pictures or recordings could no longer be fetched, and have been left out.</source>
        <translation>
            <numerusform>%Ln image ou enregistrement n’a pas pu être récupéré et a été laissé de côté.</numerusform>
            <numerusform>%Ln images ou enregistrements n’ont pas pu être récupérés et ont été laissés de côté.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Paste as one column</source>
        <translation>Coller en une colonne</translation>
    </message>
    <message>
        <source>Pasted words</source>
        <translation>Mots collés</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorées</translation>
    </message>
    <message>
        <source>A new set</source>
        <translation>Une nouvelle liste</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Words are in</source>
        <translation>Mots en</translation>
    </message>
    <message>
        <source>Translations are in</source>
        <translation>Traductions en</translation>
    </message>
    <message>
        <source>Put them in</source>
        <translation>Les mettre dans</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Nothing has been imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>%L1 skipped</source>
        <translation>ignorées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>The list does not name its languages. Check them below.</source>
        <translation>La liste n’indique pas ses langues. Vérifie-les ci-dessous.</translation>
    </message>
    <message>
        <source>No pairs were found. Try another separator.</source>
        <translation>Aucune paire trouvée. Essaie un autre séparateur.</translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>Il n’y a rien à importer.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Why it was skipped</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Nothing was skipped.</source>
        <translation>Rien n’a été ignoré.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pictures and recordings</source>
        <translation>
            <numerusform>%Ln image ou enregistrement</numerusform>
            <numerusform>%Ln images et enregistrements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ImportOptions</name>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Tiret</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Signe égal</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Deux-points</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barre</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>À la ligne</translation>
    </message>
    <message>
        <source>Empty line</source>
        <translation>Ligne vide</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Inverser les côtés</translation>
    </message>
    <message>
        <source>Sheet or deck</source>
        <translation>Feuille ou paquet</translation>
    </message>
    <message>
        <source>Words from</source>
        <translation>Mots dans</translation>
    </message>
    <message>
        <source>Translations from</source>
        <translation>Traductions dans</translation>
    </message>
    <message>
        <source>Between sides</source>
        <translation>Entre les côtés</translation>
    </message>
    <message>
        <source>Between rows</source>
        <translation>Entre les lignes</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>En-tête en première ligne</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::JoinPanel</name>
    <message>
        <source>K7QM or 192.0.2.10</source>
        <translation>K7QM ou 192.0.2.10</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>%1’s lesson</source>
        <translation>Cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>No free seat</source>
        <translation>Aucune place libre</translation>
    </message>
    <message>
        <source>Nobody is waiting</source>
        <translation>Personne n’attend</translation>
    </message>
    <message>
        <source>Players are waiting</source>
        <translation>Des joueurs attendent</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Rejoindre %1</translation>
    </message>
    <message>
        <source>%1 For a room on another computer, type its address.</source>
        <translation>%1 Pour un salon sur un autre ordinateur, tape son adresse.</translation>
    </message>
    <message>
        <source>A code, an address or a link</source>
        <translation>Un code, une adresse ou un lien</translation>
    </message>
    <message>
        <source>Looking on your network… Or type a code.</source>
        <translation>Recherche sur le réseau… Ou tape un code.</translation>
    </message>
    <message>
        <source>Type the code or address that they see.</source>
        <translation>Tape le code ou l’adresse de l’autre écran.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::JointEditing</name>
    <message>
        <source>This list is yours.</source>
        <translation>Cette liste est à toi.</translation>
    </message>
    <message>
        <source>Edit it together</source>
        <translation>La modifier à deux</translation>
    </message>
    <message>
        <source>%1 wants to edit this list with you.</source>
        <translation>%1 veut modifier cette liste avec toi.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>This list belongs to %1.</source>
        <translation>Cette liste est à %1.</translation>
    </message>
    <message>
        <source>Ask to edit it together</source>
        <translation>Demander à la modifier</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>On attend que %1 accepte…</translation>
    </message>
    <message>
        <source>Use a copy instead</source>
        <translation>Utiliser une copie</translation>
    </message>
    <message>
        <source>You and %1 are editing this list together.</source>
        <translation>Tu modifies cette liste avec %1.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::LessonPage</name>
    <message>
        <source>Teach a class</source>
        <translation>Faire cours</translation>
    </message>
    <message>
        <source>Paste your pupils’ names, put a code on the projector, and pair everyone with one button. At the end you see which words the class found hardest.</source>
        <translation>Collez les noms de vos élèves, projetez un code, et formez les binômes d’un seul bouton. À la fin, vous voyez les mots les plus durs pour la classe.</translation>
    </message>
    <message>
        <source>Are you a pupil? Choose Play, and look under “Join a game”.</source>
        <translation>Tu es élève&#xa0;? Choisis Jouer, et regarde sous «&#xa0;Rejoindre une partie&#xa0;».</translation>
    </message>
    <message>
        <source>A teacher needs an account, so that nobody else sees the class’s results. It takes a name and a password.</source>
        <translation>Un professeur a besoin d’un compte, pour que personne d’autre ne voie les résultats de la classe. Un nom et un mot de passe suffisent.</translation>
    </message>
    <message>
        <source>Log in on this server…</source>
        <translation>Se connecter à ce serveur…</translation>
    </message>
    <message>
        <source>Create an account…</source>
        <translation>Créer un compte…</translation>
    </message>
    <message>
        <source>Ask this server’s admin to make you a teacher, under Admin at the teacher’s desk. On your own computer, the admin is the first account.</source>
        <translation>Demandez à l’administrateur de ce serveur le rôle de professeur, dans l’onglet Serveur du bureau. Sur votre ordinateur, l’administrateur est le premier compte.</translation>
    </message>
    <message>
        <source>Lesson %1 is open</source>
        <translation>Le cours %1 est ouvert</translation>
    </message>
    <message>
        <source>No lesson is open</source>
        <translation>Aucun cours n’est ouvert</translation>
    </message>
    <message>
        <source>You start one at the desk, which opens in your browser.</source>
        <translation>Un cours se lance depuis le bureau, qui s’ouvre dans votre navigateur.</translation>
    </message>
    <message>
        <source>Opening the lesson to your network…</source>
        <translation>Ouverture du cours au réseau…</translation>
    </message>
    <message>
        <source>No other device can reach this computer. Connect it to the class’s network.</source>
        <translation>Aucun autre appareil ne peut joindre cet ordinateur. Reliez-le au réseau de la classe.</translation>
    </message>
    <message>
        <source>Pupils join at %1</source>
        <translation>Les élèves entrent par %1</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::Library</name>
    <message>
        <source> (my copy)</source>
        <translation> (ma copie)</translation>
    </message>
    <message>
        <source>Your own server is out of reach, and the set with it.</source>
        <translation>Ton propre serveur est injoignable, et la liste aussi.</translation>
    </message>
    <message>
        <source>Your changes go into a copy of your own.</source>
        <translation>Tes changements vont dans une copie à toi.</translation>
    </message>
    <message>
        <source> (my version)</source>
        <translation> (ma version)</translation>
    </message>
    <message>
        <source>“%1” was changed somewhere else too. Your words are in “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» a aussi été modifiée ailleurs. Tes mots sont dans «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::MainWindow</name>
    <message>
        <source>Files are imported one at a time. This is the first.</source>
        <translation>Les fichiers s’importent un par un. Voici le premier.</translation>
    </message>
    <message>
        <source>Close Pairlez while you are hosting?</source>
        <translation>Fermer Pairlez pendant l’hébergement&#xa0;?</translation>
    </message>
    <message>
        <source>Whoever has joined you will be disconnected. Games and lessons are saved, and carry on when you are all back.</source>
        <translation>Les autres joueurs seront déconnectés. Les parties et les cours sont enregistrés, et reprendront au retour de tous.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::MediaAttacher</name>
    <message>
        <source>Open a word set first.</source>
        <translation>Ouvre d’abord une liste de mots.</translation>
    </message>
    <message>
        <source>Click the word that the picture is for first.</source>
        <translation>Clique d’abord sur le mot auquel l’image correspond.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files added.</source>
        <translation>
            <numerusform>%Ln fichier ajouté.</numerusform>
            <numerusform>%Ln fichiers ajoutés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln are not named after one word of the set, such as “%1”.</source>
        <translation>
            <numerusform>%Ln ne porte pas le nom d’un seul mot de la liste&#xa0;: «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%Ln ne portent pas le nom d’un seul mot de la liste, par exemple «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was not added. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été ajouté. %2</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::NavBar</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Word sets</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Log in on this server…</source>
        <translation>Se connecter à ce serveur…</translation>
    </message>
    <message>
        <source>Create an account…</source>
        <translation>Créer un compte…</translation>
    </message>
    <message>
        <source>Change my password…</source>
        <translation>Changer mon mot de passe…</translation>
    </message>
    <message>
        <source>Export my data…</source>
        <translation>Exporter mes données…</translation>
    </message>
    <message>
        <source>Delete my data…</source>
        <translation>Supprimer mes données…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Se déconnecter</translation>
    </message>
    <message>
        <source>Leave this server</source>
        <translation>Quitter ce serveur</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étudier</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::NoticePage</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Retour au début</translation>
    </message>
    <message>
        <source>Pairlez cannot start</source>
        <translation>Pairlez ne peut pas démarrer</translation>
    </message>
    <message>
        <source>The server is out of reach</source>
        <translation>Le serveur est injoignable</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Démarrage…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Nothing has been changed. Mend this and try again, or start Pairlez with --data-dir to use another folder.</source>
        <translation>Rien n’a été modifié. Corrige cela et réessaie, ou lance Pairlez avec --data-dir pour utiliser un autre dossier.</translation>
    </message>
    <message>
        <source>A game in progress is saved there, and carries on when you are both back.</source>
        <translation>Une partie en cours y est enregistrée, et reprendra à votre retour à tous les deux.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::PartnerDialog</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Leave it empty to play as a guest</source>
        <translation>Laisse vide pour jouer en invité</translation>
    </message>
    <message>
        <source>Password, if they have an account here</source>
        <translation>Mot de passe, s’il y a un compte ici</translation>
    </message>
    <message>
        <source>Two on this computer</source>
        <translation>À deux sur cet écran</translation>
    </message>
    <message>
        <source>Who is playing with you?</source>
        <translation>Qui joue avec toi&#xa0;?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Each of you keeps your own scores and statistics.</source>
        <translation>Chacun garde ses scores et ses statistiques.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>That is your own name. Type the other player’s.</source>
        <translation>C’est ton propre nom. Écris celui de l’autre joueur.</translation>
    </message>
    <message>
        <source>That name has an account. Type its password, or another name.</source>
        <translation>Ce nom a un compte. Tape son mot de passe, ou un autre nom.</translation>
    </message>
    <message>
        <source>They are still in room %1, and must leave it first.</source>
        <translation>Ce joueur est encore dans le salon %1, et doit d’abord le quitter.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::PlayPage</name>
    <message>
        <source>20 cards, with sounds</source>
        <translation>20 cartes, avec des sons</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Pairs stay in view</source>
        <translation>Les paires restent visibles</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>À quoi joue-t-on&#xa0;?</translation>
    </message>
    <message>
        <source>20 cards. Best: %1 clicks</source>
        <translation>20 cartes. Record&#xa0;: %1 clics</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Contre l’ordinateur</translation>
    </message>
    <message>
        <source>Two on this computer</source>
        <translation>À deux sur cet écran</translation>
    </message>
    <message>
        <source>My own words…</source>
        <translation>Mes propres mots…</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Match each word with its translation.</source>
        <translation>Associe chaque mot à sa traduction.</translation>
    </message>
    <message>
        <source>Look at the words first</source>
        <translation>Voir les mots d’abord</translation>
    </message>
    <message>
        <source>Without this, a game on this computer is dealt at once.</source>
        <translation>Sinon, une partie sur cet ordinateur commence tout de suite.</translation>
    </message>
    <message>
        <source>The computer: %1</source>
        <translation>L’ordinateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>With someone</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Host a LAN game</source>
        <translation>Héberger en réseau</translation>
    </message>
    <message>
        <source>Open a room</source>
        <translation>Ouvrir un salon</translation>
    </message>
    <message>
        <source>Pick your avatar</source>
        <translation>Choisis ton avatar</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Export to CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>%1’s progress</source>
        <translation>Progrès&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your progress is out of reach just now</source>
        <translation>Tes progrès sont inaccessibles pour l’instant</translation>
    </message>
    <message>
        <source>It is kept on your home server, which is not answering.</source>
        <translation>Ils sont gardés sur ton propre serveur, qui ne répond pas.</translation>
    </message>
    <message>
        <source>Fetching your progress…</source>
        <translation>Chargement de tes progrès…</translation>
    </message>
    <message>
        <source>Your progress starts with your first words</source>
        <translation>Tes progrès commencent avec tes premiers mots</translation>
    </message>
    <message>
        <source>No words yet</source>
        <translation>Pas encore de mots</translation>
    </message>
    <message>
        <source>Study a set, or finish a word game. You will see here which words you know, which keep getting away, and when to review them.</source>
        <translation>Étudie une liste, ou termine une partie de mots. Tu verras ici les mots que tu sais, ceux qui t’échappent, et quand les réviser.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::PupilPage</name>
    <message>
        <source>Play the computer now</source>
        <translation>Jouer contre l’ordinateur</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Pairs found in this lesson</source>
        <translation>Paires trouvées dans ce cours</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Quitter le cours</translation>
    </message>
    <message>
        <source>Leave the lesson?</source>
        <translation>Quitter le cours&#xa0;?</translation>
    </message>
    <message>
        <source>You can join it again while it is open.</source>
        <translation>Tu pourras revenir tant qu’il est ouvert.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>%1’s lesson</source>
        <translation>Cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>This round has begun without you.</source>
        <translation>Cette manche a commencé sans toi.</translation>
    </message>
    <message>
        <source>Others are still playing. Your next game will open by itself.</source>
        <translation>D’autres jouent encore. Ta prochaine partie s’ouvrira toute seule.</translation>
    </message>
    <message>
        <source>Wait for your teacher. Your game will open by itself.</source>
        <translation>Attends ton professeur. Ta partie s’ouvrira toute seule.</translation>
    </message>
    <message>
        <source>You’re in, %1</source>
        <translation>Te voilà, %1</translation>
    </message>
    <message>
        <source>You found %1, and %2 found %3</source>
        <translation>Tu as trouvé %1, et %2 a trouvé %3</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>You joined without a code, so you would come back as a new player. Your results so far stay in your teacher’s report.</source>
        <translation>Tu n’as pas de code&#xa0;: si tu reviens, tu repars de zéro. Tes résultats restent dans le bilan du cours.</translation>
    </message>
    <message>
        <source>Your teacher has paused the lesson.</source>
        <translation>Ton professeur a mis le cours en pause.</translation>
    </message>
    <message>
        <source>You found %1</source>
        <translation>Tu as trouvé %1</translation>
    </message>
    <message>
        <source>Study them while you wait</source>
        <translation>Révise-les en attendant</translation>
    </message>
    <message>
        <source>Today’s words</source>
        <translation>Les mots du jour</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::QuestionPage</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>The link is down. This carries on from here when it is back.</source>
        <translation>La connexion est coupée. Tu reprendras ici à son retour.</translation>
    </message>
    <message>
        <source>Choosing your words…</source>
        <translation>Choix de tes mots…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Your words could not be fetched.</source>
        <translation>Tes mots n’ont pas pu être chargés.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Mot suivant</translation>
    </message>
    <message>
        <source>I was right</source>
        <translation>J’avais raison</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::RecallPage</name>
    <message>
        <source>Words from the last game</source>
        <translation>Mots de la dernière partie</translation>
    </message>
    <message>
        <source>Words due today</source>
        <translation>Mots à réviser aujourd’hui</translation>
    </message>
    <message>
        <source>Recall check</source>
        <translation>Test de mémoire</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Écrire</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>There are no words to check just now.</source>
        <translation>Aucun mot à réviser pour l’instant.</translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Mot %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>Check the other %Ln words</source>
        <translation>
            <numerusform>Tester %Ln autre mot</numerusform>
            <numerusform>Tester les %Ln autres mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Your teacher sees your first answers</source>
        <translation>Ton professeur voit tes premières réponses</translation>
    </message>
    <message>
        <source>Your teacher has paused the lesson.</source>
        <translation>Ton professeur a mis le cours en pause.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ReconnectBar</name>
    <message>
        <source>Stop waiting</source>
        <translation>Ne plus attendre</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>The link to %1 is down. Your game is saved, and carries on when it is back.</source>
        <translation>La connexion avec %1 est coupée. Ta partie est enregistrée, et reprendra à son retour.</translation>
    </message>
    <message>
        <source>The link to %1 is down. Your words and scores are safe.</source>
        <translation>La connexion avec %1 est coupée. Tes mots et tes scores sont à l’abri.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::RemovalWatcher</name>
    <message>
        <source>You are no longer in the lesson.</source>
        <translation>Tu n’es plus dans le cours.</translation>
    </message>
    <message>
        <source>The room closed while you were away.</source>
        <translation>Le salon a fermé en ton absence.</translation>
    </message>
    <message>
        <source>You have been removed from the room.</source>
        <translation>On t’a retiré du salon.</translation>
    </message>
    <message>
        <source>Your teacher has removed you from the lesson.</source>
        <translation>Ton professeur t’a retiré du cours.</translation>
    </message>
    <message>
        <source>The lesson has ended.</source>
        <translation>Le cours est fini.</translation>
    </message>
    <message>
        <source>You have been signed out.</source>
        <translation>Ta session a été fermée.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ReplayView</name>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Coup %L1 sur %L2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>A former player</source>
        <translation>Un ancien joueur</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>La donne</translation>
    </message>
    <message>
        <source>The turn’s time ran out</source>
        <translation>Le temps du tour est écoulé</translation>
    </message>
    <message>
        <source>%1 turns “%2”</source>
        <translation>%1 retourne «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1: a match</source>
        <translation>%1&#xa0;: une paire</translation>
    </message>
    <message>
        <source>%1: no match</source>
        <translation>%1&#xa0;: raté</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ResultsPage</name>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>%1 has left the room.</source>
        <translation>%1 a quitté le salon.</translation>
    </message>
    <message>
        <source>%1 is disconnected.</source>
        <translation>%1 est hors ligne.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 veut une revanche.</translation>
    </message>
    <message>
        <source>%1 has joined the room.</source>
        <translation>%1 a rejoint le salon.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Changer de jeu</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>Retour au salon</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>En attente…</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Change the words</source>
        <translation>Changer les mots</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::RoomPage</name>
    <message>
        <source>Find the two cards that show the same picture.</source>
        <translation>Trouve les deux cartes qui ont la même image.</translation>
    </message>
    <message>
        <source>Find the two cards that show the same number.</source>
        <translation>Trouve les deux cartes qui ont le même nombre.</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>Niveau de l’ordinateur</translation>
    </message>
    <message>
        <source>Cards stay up for</source>
        <translation>Cartes visibles</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Chrono par tour</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Quitter le salon</translation>
    </message>
    <message>
        <source>Solo game</source>
        <translation>Partie en solo</translation>
    </message>
    <message>
        <source>Game for two</source>
        <translation>Partie à deux</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Salon %1</translation>
    </message>
    <message>
        <source>Look over the words, then press Ready.</source>
        <translation>Regarde les mots, puis appuie sur Prêt.</translation>
    </message>
    <message>
        <source>Look over the words together, then both press Ready.</source>
        <translation>Regardez les mots ensemble, puis appuyez chacun sur Prêt.</translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>En attente de l’autre joueur…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Retirer %1&#xa0;?</translation>
    </message>
    <message>
        <source>They cannot join this room again.</source>
        <translation>Ce joueur ne pourra plus rejoindre ce salon.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Cards show</source>
        <translation>Les cartes montrent</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::RoomSetEditor</name>
    <message>
        <source>Add two different pairs first</source>
        <translation>Ajoute d’abord deux paires différentes</translation>
    </message>
    <message>
        <source>Choose a word set</source>
        <translation>Choisis une liste</translation>
    </message>
    <message>
        <source>The room now uses “%1”. Your words are kept in “%2”.</source>
        <translation>Le salon utilise maintenant «&#xa0;%1&#xa0;». Tes mots sont gardés dans «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ScoresPage</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Word set</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>High scores on %1</source>
        <translation>Records sur %1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>All sets</source>
        <translation>Toutes les listes</translation>
    </message>
    <message>
        <source>Cards show</source>
        <translation>Les cartes montrent</translation>
    </message>
    <message>
        <source>Your last game was played on %1, so it is in the high scores there. It counts in your Progress here.</source>
        <translation>Ta dernière partie s’est jouée sur %1&#xa0;: elle figure dans les records de là-bas. Ici, elle compte dans tes progrès.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SeatRecovery</name>
    <message>
        <source>You are no longer in the lesson.</source>
        <translation>Tu n’es plus dans le cours.</translation>
    </message>
    <message>
        <source>Your game at %1 is out of reach. You will be taken back when it answers.</source>
        <translation>Ta partie sur %1 est inaccessible. Tu y retourneras dès que le serveur répondra.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ServerVisit</name>
    <message>
        <source>There is no free seat there. Ask the host to press “Host a LAN game”. For a lesson, type its code after the address.</source>
        <translation>Il n’y a pas de place libre. Demande à l’hôte d’appuyer sur «&#xa0;Héberger en réseau&#xa0;». Pour un cours, tape son code après l’adresse.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SetEditor</name>
    <message>
        <source>a game needs two different pairs</source>
        <translation>il faut deux paires différentes pour jouer</translation>
    </message>
    <message>
        <source>fills a board of %1 cards</source>
        <translation>remplit un plateau de %1 cartes</translation>
    </message>
    <message>
        <source>Editing makes a copy</source>
        <translation>Modifier crée une copie</translation>
    </message>
    <message>
        <source>Saved · private</source>
        <translation>Enregistrée · privée</translation>
    </message>
    <message>
        <source>Saved · shared</source>
        <translation>Enregistrée · partagée</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Non enregistrée</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>From the clipboard</source>
        <translation>Depuis le presse-papiers</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Name and languages…</source>
        <translation>Nom et langues…</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Inverser les côtés</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Faire une copie</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>This set</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>New word set</source>
        <translation>Nouvelle liste de mots</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Name and languages</source>
        <translation>Nom et langues</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Share with this server’s players</source>
        <translation>Partager avec les joueurs de ce serveur</translation>
    </message>
    <message>
        <source>Make private</source>
        <translation>Rendre privée</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>Trouvés&#xa0;: %L1</translation>
    </message>
    <message>
        <source>%1 Your words are kept on this computer.</source>
        <translation>%1 Tes mots sont gardés sur cet ordinateur.</translation>
    </message>
    <message>
        <source>It has no words.</source>
        <translation>Elle ne contient aucun mot.</translation>
    </message>
    <message>
        <source>This deletes %1, for good. Scores and statistics stay.</source>
        <translation>Cela efface pour de bon %1. Les scores et les statistiques restent.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked rows are left out</source>
        <translation>
            <numerusform>%Ln ligne marquée est omise</numerusform>
            <numerusform>%Ln lignes marquées sont omises</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SetPicker</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Word set</source>
        <translation>Liste de mots</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SetsPage</name>
    <message>
        <source>Play with this set</source>
        <translation>Jouer avec cette liste</translation>
    </message>
    <message>
        <source>Word sets</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>Or drop a spreadsheet, a Word document, a web page, an Anki deck or a text file on this window.</source>
        <translation>Ou dépose un tableur, un document Word, une page web, un paquet Anki ou un fichier texte sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Built in · %1</source>
        <translation>Fournies · %1</translation>
    </message>
    <message>
        <source>My sets</source>
        <translation>Mes listes</translation>
    </message>
    <message>
        <source>Shared by others</source>
        <translation>Partagées par d’autres</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SignInPage</name>
    <message>
        <source>The memory game that teaches words.</source>
        <translation>Le jeu de mémoire qui apprend des mots.</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Sign up</source>
        <translation>S’inscrire</translation>
    </message>
    <message>
        <source>Language and settings…</source>
        <translation>Langue et réglages…</translation>
    </message>
    <message>
        <source>Show password</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>Jouer en invité</translation>
    </message>
    <message>
        <source>If you sign up, your scores and statistics stay with you.</source>
        <translation>Si tu t’inscris, tu gardes tes scores et tes statistiques.</translation>
    </message>
    <message>
        <source>A guest needs only a name, and can sign up later.</source>
        <translation>Un invité n’a besoin que d’un nom, et peut s’inscrire plus tard.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Encrypted. The fingerprint of %1:
%2</source>
        <translation>Connexion chiffrée. Empreinte de %1&#xa0;:
%2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Create account</source>
        <translation>Créer le compte</translation>
    </message>
    <message>
        <source>%1 characters or more</source>
        <translation>Au moins %1 caractères</translation>
    </message>
    <message>
        <source>Remember me</source>
        <translation>Se souvenir de moi</translation>
    </message>
    <message>
        <source>Join a lesson…</source>
        <translation>Rejoindre un cours…</translation>
    </message>
    <message>
        <source>Your account gains %1.</source>
        <translation>Ton compte reçoit %1.</translation>
    </message>
    <message>
        <source>You lose %1, for good.</source>
        <translation>Tu perds pour de bon %1.</translation>
    </message>
    <message>
        <source>Bring my guest history along</source>
        <translation>Garder mon historique d’invité</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SittingPage</name>
    <message>
        <source>You can stop, and carry on later</source>
        <translation>Tu peux t’arrêter, et reprendre plus tard</translation>
    </message>
    <message numerus="yes">
        <source>%Ln steps to go</source>
        <translation>
            <numerusform>Encore %Ln étape</numerusform>
            <numerusform>Encore %Ln étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>once more</source>
        <translation>encore une fois</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>A new word</source>
        <translation>Un nouveau mot</translation>
    </message>
    <message>
        <source>Hear it again (F5)</source>
        <translation>Réécouter (F5)</translation>
    </message>
    <message>
        <source>What does it mean in %1?</source>
        <translation>Comment dit-on cela en %1&#xa0;?</translation>
    </message>
    <message>
        <source>What did you hear?</source>
        <translation>Qu’as-tu entendu&#xa0;?</translation>
    </message>
    <message>
        <source>It comes back in a moment</source>
        <translation>Ce mot revient dans un instant</translation>
    </message>
    <message>
        <source>Nothing to study here just now</source>
        <translation>Rien à étudier ici pour l’instant</translation>
    </message>
    <message>
        <source>No word is due, and there are no more new words for today.</source>
        <translation>Aucun mot n’est à réviser, et il n’y a plus de nouveaux mots pour aujourd’hui.</translation>
    </message>
    <message>
        <source>Your mark: %L1%</source>
        <translation>Ta note&#xa0;: %L1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words studied</source>
        <translation>
            <numerusform>%Ln mot étudié</numerusform>
            <numerusform>%Ln mots étudiés</numerusform>
        </translation>
    </message>
    <message>
        <source>At the first try: %1</source>
        <translation>%1, au premier essai</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Practise the missed words</source>
        <translation>Réviser les mots ratés</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more new words</source>
        <translation>
            <numerusform>Encore %Ln nouveau mot</numerusform>
            <numerusform>Encore %Ln nouveaux mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Encore une série</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::Speech</name>
    <message>
        <source>Words cannot be spoken: this computer has no speech engine, such as speech-dispatcher with espeak-ng.</source>
        <translation>Impossible de lire les mots&#xa0;: cet ordinateur n’a pas de synthèse vocale, comme speech-dispatcher avec espeak-ng.</translation>
    </message>
    <message>
        <source>This computer has no voice for %1.</source>
        <translation>Cet ordinateur n’a pas de voix en %1.</translation>
    </message>
    <message>
        <source>Your teacher has turned the sound off</source>
        <translation>Ton professeur a coupé le son</translation>
    </message>
    <message>
        <source>Sound is off. Turn it on with the loudspeaker button to hear words.</source>
        <translation>Le son est coupé. Active-le avec le bouton haut-parleur pour entendre les mots.</translation>
    </message>
    <message>
        <source>Words cannot be spoken: this computer has no voice. Add one in Windows’ Settings, under Time &amp; language.</source>
        <translation>Les mots ne peuvent pas être prononcés : cet ordinateur n’a aucune voix. Ajoutes-en une dans les Paramètres de Windows, sous Heure et langue.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::StudyLauncher</name>
    <message>
        <source>Your words are on your home server, which is not answering.</source>
        <translation>Tes mots sont sur ton serveur, qui ne répond pas.</translation>
    </message>
    <message>
        <source>Leave this server first. Your words are at home.</source>
        <translation>Quitte d’abord ce serveur. Tes mots sont sur le tien.</translation>
    </message>
    <message>
        <source>Leave your room first.</source>
        <translation>Quitte d’abord ton salon.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::StudyPage</name>
    <message>
        <source>Meet new words, choose them, then type them.</source>
        <translation>Découvre de nouveaux mots, choisis-les, puis écris-les.</translation>
    </message>
    <message>
        <source>Turn each card over, and say whether you knew it.</source>
        <translation>Retourne chaque carte, et dis si tu savais.</translation>
    </message>
    <message>
        <source>Hear a word, then choose it or type it.</source>
        <translation>Écoute un mot, puis choisis-le ou écris-le.</translation>
    </message>
    <message>
        <source>No help on the way, and a mark at the end.</source>
        <translation>Aucune aide en route, et une note à la fin.</translation>
    </message>
    <message>
        <source>What shall we learn?</source>
        <translation>Qu’apprend-on&#xa0;?</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Dans les deux sens</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Écrire</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>New words a day</source>
        <translation>Nouveaux mots par jour</translation>
    </message>
    <message>
        <source>Cards, Listen and Test</source>
        <translation>Cartes, Écouter et Test</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Carry on where you stopped: %1</source>
        <translation>Reprendre où tu en étais&#xa0;: %1</translation>
    </message>
    <message>
        <source>This needs a voice for %1.</source>
        <translation>Il faut une voix pour cette langue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::TodayBar</name>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words to review</source>
        <translation>
            <numerusform>%Ln mot à réviser</numerusform>
            <numerusform>%Ln mots à réviser</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new words</source>
        <translation>
            <numerusform>%Ln nouveau mot</numerusform>
            <numerusform>%Ln nouveaux mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Study today’s words</source>
        <translation>Étudier les mots du jour</translation>
    </message>
    <message>
        <source>That’s all for today</source>
        <translation>C’est tout pour aujourd’hui</translation>
    </message>
    <message>
        <source>Nothing is due today</source>
        <translation>Rien à réviser aujourd’hui</translation>
    </message>
    <message>
        <source>Learn a few words each day</source>
        <translation>Apprends quelques mots chaque jour</translation>
    </message>
    <message>
        <source>Start learning</source>
        <translation>Commencer à apprendre</translation>
    </message>
    <message>
        <source>Daily goal: %L1 of %L2</source>
        <translation>Objectif du jour&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>✓ Daily goal reached</source>
        <translation>✓ Objectif du jour atteint</translation>
    </message>
    <message numerus="yes">
        <source>%Ln days in a row</source>
        <translation>
            <numerusform>%Ln jour de suite</numerusform>
            <numerusform>%Ln jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily goal</source>
        <translation>Objectif du jour</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::TurnCard</name>
    <message>
        <source>Did you know it? Press 1, 2 or 3.</source>
        <translation>Tu le savais&#xa0;? Touche 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>✕ Not yet</source>
        <translation>✕ À revoir</translation>
    </message>
    <message>
        <source>≈ Nearly</source>
        <translation>≈ Presque</translation>
    </message>
    <message>
        <source>✓ Knew it</source>
        <translation>✓ Je savais</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Retourner</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::WindowSession</name>
    <message>
        <source>this computer</source>
        <translation>cet ordinateur</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::WordGrid</name>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Click a language to sort by it</source>
        <translation>Clique sur une langue pour trier</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Insert a row</source>
        <translation>Insérer une ligne</translation>
    </message>
    <message>
        <source>Delete the rows</source>
        <translation>Supprimer les lignes</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Trier par cette colonne</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::WordModel</name>
    <message>
        <source>Your recall</source>
        <translation>Ta réussite</translation>
    </message>
    <message>
        <source>%1 recalled</source>
        <translation>su %1</translation>
    </message>
    <message>
        <source>Needs a word</source>
        <translation>Mot manquant</translation>
    </message>
    <message>
        <source>Needs a translation</source>
        <translation>Traduction manquante</translation>
    </message>
    <message>
        <source>Add a word, or paste a list…</source>
        <translation>Ajoute un mot, ou colle une liste…</translation>
    </message>
    <message>
        <source>A side can have %1 characters. This row is left out of games.</source>
        <translation>Un côté peut avoir %1 caractères. Cette ligne n’est pas jouée.</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Trop long</translation>
    </message>
    <message>
        <source>Row %1 has this pair already, so it counts once.</source>
        <translation>La ligne %1 a déjà cette paire, qui ne compte qu’une fois.</translation>
    </message>
    <message>
        <source>Repeats row %1</source>
        <translation>Répète la ligne %1</translation>
    </message>
    <message>
        <source>A set holds %L1 pairs and %2 MiB. Move this row to another set.</source>
        <translation>Une liste contient au plus %L1 paires et %2 Mio. Mets cette ligne dans une autre liste.</translation>
    </message>
    <message>
        <source>The set is full</source>
        <translation>La liste est pleine</translation>
    </message>
    <message>
        <source>Clashes with row %1</source>
        <translation>Conflit avec la ligne %1</translation>
    </message>
    <message>
        <source>with a picture</source>
        <translation>avec une image</translation>
    </message>
    <message>
        <source>with a recording</source>
        <translation>avec un enregistrement</translation>
    </message>
    <message>
        <source>This row shares a word, a picture or a sound with row %1. Both are played, but never on the same board.</source>
        <translation>Cette ligne a un mot, une image ou un son en commun avec la ligne %1. Les deux sont jouées, mais jamais sur le même plateau.</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::WordResults</name>
    <message>
        <source>Your %1</source>
        <translation>Ton %1</translation>
    </message>
    <message>
        <source>Your word games</source>
        <translation>Tes parties de mots</translation>
    </message>
    <message>
        <source>Every board size, on %1</source>
        <translation>Tous les plateaux, sur %1</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>%1’s words</source>
        <translation>Mots&#xa0;: %1</translation>
    </message>
    <message>
        <source>Kinder board</source>
        <translation>Plateau facile</translation>
    </message>
</context>
<context>
    <name>pairlez::qt::WordTable</name>
    <message>
        <source>now</source>
        <translation>maintenant</translation>
    </message>
    <message>
        <source>today</source>
        <translation>aujourd’hui</translation>
    </message>
    <message>
        <source>tomorrow</source>
        <translation>demain</translation>
    </message>
    <message>
        <source>in %L1 days</source>
        <translation>dans %L1 jours</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>suspendu</translation>
    </message>
    <message>
        <source>removed from its set</source>
        <translation>retiré de sa liste</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>learnt</source>
        <translation>appris</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Word, A to Z</source>
        <translation>Mot, de A à Z</translation>
    </message>
    <message>
        <source>Word, Z to A</source>
        <translation>Mot, de Z à A</translation>
    </message>
    <message>
        <source>Translation, A to Z</source>
        <translation>Traduction, de A à Z</translation>
    </message>
    <message>
        <source>Translation, Z to A</source>
        <translation>Traduction, de Z à A</translation>
    </message>
    <message>
        <source>Weakest first</source>
        <translation>Les moins sus</translation>
    </message>
    <message>
        <source>Strongest first</source>
        <translation>Les mieux sus</translation>
    </message>
    <message>
        <source>Fewest chances first</source>
        <translation>Le moins d’occasions</translation>
    </message>
    <message>
        <source>Most chances first</source>
        <translation>Le plus d’occasions</translation>
    </message>
    <message>
        <source>Least matched first</source>
        <translation>Les moins trouvés</translation>
    </message>
    <message>
        <source>Most matched first</source>
        <translation>Les plus trouvés</translation>
    </message>
    <message>
        <source>Soonest review first</source>
        <translation>Révision la plus proche</translation>
    </message>
    <message>
        <source>Latest review first</source>
        <translation>Révision la plus lointaine</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>A chance is a turn when the word’s partner had been shown, so lucky matches are left out. A success rate needs %1 chances.</source>
        <translation>Une occasion est un tour où l’autre carte du mot avait été vue&#xa0;: les coups de chance ne comptent pas. Il faut %1 occasions pour un taux de réussite.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Réinitialiser…</translation>
    </message>
    <message>
        <source>Reset “%1”?</source>
        <translation>Réinitialiser «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>It becomes a new word again, and loses its schedule.</source>
        <translation>Il redevient un nouveau mot, et perd son calendrier de révision.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Ask it again</source>
        <translation>Le reprendre</translation>
    </message>
    <message>
        <source>Suspend</source>
        <translation>Suspendre</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Recall in games</source>
        <translation>Retrouvé en partie</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Occasions</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Next review</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Words appear here once you have played or studied them.</source>
        <translation>Les mots apparaissent ici une fois joués ou étudiés.</translation>
    </message>
    <message>
        <source>None of your words has that in it.</source>
        <translation>Aucun de tes mots ne contient cela.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 sur %2</translation>
    </message>
    <message>
        <source>%1 recalled</source>
        <translation>su %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
</context>
</TS>
