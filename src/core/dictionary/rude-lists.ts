// Corrections to the lists of the cuss package, and short lists for the languages that it lacks. A model chose every
// word here. Words are spelled as `fold` leaves them.

import type { Language } from '../letters/languages.ts';

/** Each field holds words with white space between them. */
export interface RudeLists {
  /** Words to let through, because their everyday sense is harmless. This overrules cuss and every derived form. */
  ordinary?: string;
  /** Rude words that cuss lacks, or rates as unlikely to offend. */
  added: string;
  /** Rude words that are also rude when conjugated. Most are not: "cocked" and "pricked" are harmless. */
  verbs?: string;
}

export const RUDE_LISTS: Partial<Record<Language, RudeLists>> = {
  en: {
    ordinary: `
    abuse addict addicts babe balls banging barf beanbag beanbags bestial blacks bluegum bluegums bong boonies booty
    bung chug chugs chunky clamdigger clamdiggers clansman clansmen clanswoman clanswomen cockfight cocky coondog
    crack cracker crappies craps cumquat damnation damner damners demon devil dike dink dinks dipstick dope drug
    drunk drunken dumb eros flamer flange flatulence foursome fruitcake gable gables gangsta geez geezer gob god
    gross guinea guineas gummer hadji hadjis haji hajis hajji hajjis heroines ho hobo hoes homicide homosexual
    honkers interracial japes jeez jig jigger jiggers jigs jihad kimchis kink kumquat ky lactate leches licker limy
    liquor looser loser lowlife mafia mams muff muncher murder murderer narcotic niggle niggled niggles niggling
    nigglings nip nook nudger nuke nymph oral paddy pansies pansy peck penetration piker pistol pixie pixy pollock
    pollocks pom poms protestant puss pussycat racist radical radicals reefer ribbed rigger scallywag scat screw
    septic septics slanty slaughter slave sloper slopers slopy smack snatch sniggers sooty spade spades spices spit
    spitter spreadeagle spunkies spunky squinty stringer stroking suck sucker swallow swallower tang tantra teat
    terrorist tinker tinkers tinkle torture tramp trap triplex trots tuckahoe twinkie vomit weenie weewee welfare
    whacker whit whites whiz whop yank yanks`,
    added: `
    anally apeshit aphrodisiac areolae arsed asshat asswipe badass ballbuster ballsack ballsy batshit bellend
    bestialities bewhore bint bitchen bitchery bitchier bitchiest bitchily bitchiness bogtrotter boink bordello
    bukkake bullshitter buttfuck butthole cameltoe catamite chickenshit chinaman chinamen clitoral clitoric
    clitorides clusterfuck cocksucking cocktease cockteaser coital copulation crappier crappiest cretin cripple cum
    cumshot cunty dagoes dickless dickwad dildoe dildoes dogshit dominatrix dothead douche douchebag dumbass dykey
    ejaculatory erotic erotica eroticism fagged faggery faggier faggiest faggotry faggoty faggy fanny fellate
    fornication fornicator frig fuckable fuckup fuckwit gaylord genitalia gobshite goddam gonad gonorrhea gonorrhoea
    handjob harem harlot hentai hornier horniness horseshit imbecile incestuous injun jailbait jerkoff jewing
    kinkier kinkiest labia lech lezzie lezzy lingerie lynched lynching masturbation masturbator masturbatory
    mindfuck mindfucked mindfucking minge mofo mong mongol mongoloid mulattoes multiorgasmic naked necrophilia
    necrophiliac negress negroes negrohead negroidal negroism negrophil negrophile negrophobe niggardly niggerdom
    niggered niggering niggerish niggerism niggerling niggery nonce nooky nudie nudity nutsack nympho nymphomania
    nymphomaniac octoroon orgasmic orgasmically orgastic orgiastic paederast paedo paedophile paedophilia paki
    panties pederast pedo peed peeing penes pervert pervy phalli phallic phallus pikey pissant pissoir pisspot pissy
    poofy poove pornier porniest pornocracy pornographer pornographic pornographically porny prostitution pube pubes
    pudenda pudendum quadroon raghead rapeable ratshit rectal rimjob schlong scrota scrotal scumbag sexier sexiest
    sexily sexiness sexploitation sext shemale shitbag shitface shithole shithouse shitkicker shitless shitload
    shitstorm shitter shittier shittiest shittiness shitwork sluttery sluttier sluttiest sluttish sluttishly
    sluttishness smartass smegma smuttier smuttiest smutty sodomist sodomitic sodomitical sonsofbitches spastic
    spaz spazz spermatozoa striptease strumpet superbitch tampon testes testicular todger towelhead urinate urine
    vaginae vaginally vulvae vulval vulvar wanky wench whoredom whoreish whoremaster whoremonger whoreson whorish`,
    verbs: `
    arse bitch boink bollock bugger bullshit copulate crap cum damn defecate douche ejaculate fart fellate fistfuck
    fondle fornicate frig fuck gangbang goddam gyp masturbate molest orgasm perv pimp piss poo poop prostitute puke
    rape sex sext shag shit sodomise sodomize spank twat urinate wank whore`,
  },
  fr: {
    ordinary: `
    astiquer bagouse balayette banane bapteme bat baton batte berlingue bonne boule broutage brouter brouteur
    brouteuse calice cerise chat choper christ ciboire coquillard crissement crosse crosser culbuter debander
    deboiter decharger defoncer degager deglinguer demonter desengorger dilater does emmanche emmancher enfiler
    enfler envoyer exploser faciale flute fourbir fourrer gland glisser gosse gourdin gousse graine gros grouille
    latter limer matos melon mettre minou motocultable motoculter mouille moule mouron ordure panier peler piment
    pipe plume poche poil pomper porc pourrir queue rab ramoner retard riflard rondelle sauter shampoing taper
    tapette tater tirelire touffe trappe truie tuyau valseuse vieille`,
    added: `
    anus bamboula bander bicot bite chiante clito clitoris coit connasse conne ejaculation ejaculer emmerdeuse gode
    gouine masturbation masturber merdeuse merdique negre negresse nichon orgasme orgie partouze pedophile penis
    petasse pisse porno pouffiasse prostituee sexe sodomie sodomiser sperme testicule vagin viol violer violeur
    vulve youtre`,
    verbs: `
    baiser branler chier deconner ejaculer emmerder enculer masturber niquer pisser sodomiser sucer violer`,
  },
  es: {
    ordinary: `
    acabada adufe afilar agarraderas alcornoque anda argolla asesinato asno ayotes besugo bizcocho bolas bollito
    bollo bombin boniato borraja borrico brizna brocha butifarra cabestro cacha cachimba cachivache cajeta calamidad
    caliente callate cantimplora casquete cebollino cenizo cernicalo chancla chaqueta clavar cocos cogollo cogote
    cola colgados colon comadres come comer compañero compañeros conejo conejos copa copeton corneta corozo correa
    corrida coso cotorra cuates cuchara cuchillo curtir ensartar estaca exprimir fariseo forro gomas guitarro
    gustarle hueco huevo huevos ignorante impermeable infierno leche leches longanizas lumbreras maciza mamey
    manchas mariposa martillo melon melones mendrugo mico mojar montar nabo pajara pajaro palo papaya paquete
    pardillo pargo pata pato pechugas pedazo pelotas pepa percebe pico pipian pisar pistola playo plomo polvo popa
    puchero quebracho racista raja reata repisas retazo rifle sanguijuela seno senos sonajas sopladores tirar
    tirarse tonga tordo traga trio vejiga vete volar volarse yegua`,
    added: `
    ano chinga clitoris cojon culera estupida eyacular gilipolla hijoputa hijueputa malparida masturbar mear negrata
    orgasmo orgia pedofilo pendeja pene porno sudaca testiculo teta vagina violacion`,
    verbs: `
    cagar chingar culear eyacular follar joder masturbar mear violar`,
  },
  de: {
    added: `
    aersche anal anus arsch arschloch arschloecher bordell bumsen bumst dildo fick ficke ficken ficker fickt fickte
    fotze furz gefickt geschissen hoden hure hurensohn kacke kacken kackt kanake kitzler krueppel missgeburt moese
    mongo muschi nazi neger negerin nigger nutte onanieren orgasmus orgie penis pimmel pisse pissen pisst porno
    scheiss scheisse scheisst schlampe schwuchtel sex spast spasti sperma titte tunte vagina vergewaltigen
    vergewaltigung vulva wichse wichsen wichser wichst zigeuner`,
  },
  nl: {
    added: `
    anaal anus bordeel dildo flikker geil geneukt godverdomme hoer kak kanker klootzak klootzakken klote kloten kont
    kut kutten kutwijf lul lullen mongolen mongool nazi neger negerin neuk neuken neukt neukte nikker orgasme orgie
    pedo pedofiel penis pik pis pissen porno reet schijt schijten seks slet sletten sperma stront tering tiet trut
    trutten tyfus vagina verkrachten verkrachting vulva`,
  },
};
