// A spelling checker's English list has abbreviations in lower case, where nothing marks them as no words.

/**
 * The abbreviations that SCOWL spells in lower case, up to its level 70, and those of dict/exclude.txt. A few more were
 * chosen by a model. None is a word of `english`.
 */
const ABBREVIATIONS = `
  abbr abbrev abbrevs abl abr ac acc accel acct acpt actg adj adjt adv advt aeq aeron aet agcy agr agric agron aka alg
  alk amt anat anim ann ans anthrop anthropol antiq approx archaeol archit archt arr asap assn assoc asst astr astrol
  atm attn attrib atty aud aug auth aux av avdp avg avn avoir aws b bact bacteriol barit bbl bd bdl bdrm bf bibl
  bibliog biol bk bkcy bkg bks bl bldg blk blvd bor bp bpm bps br bs btl btry bu bul bx bxs c ca cal canc capt caus cc
  cd cen cf cg ch chg chge chm chron chs cir cit civ ck cl cm cml co coll collat colloq com comdg compar conc conf
  cong conj constr cont contd contemp contr contrib corp corr correl cp cpd cpl cps cr crim cryst cs csc csch ct ctn
  ctr cts cu cw cwt cyl d dat db dbl dc dd dds dec decd decl decresc deg denom dep dept der deriv desc dg di diag diam
  dict dipl dir dist distr dk dkl dlr dlvy dm doz dpi dpt dr ds dso dsos dwt dz e ea eccl ecol educ elem elev embryol
  emf enc encl ency engin engr eniac enl entomol eq equiv esc esp est etc ethnol exc exch excl exp exr ext f fac fath
  fec ff fl fld flir flor flt fm fo fol foll fp fps fr freq frt fs ft fth ftp furn fut fwd fwy fys g gaz gds geneal
  genit geod geog geol geom ger gi gl glt gm gov govs govt gr gro gs gt gtd h hd hdqrs herp hf hg hgt hgwy hhd hl hor
  horol hort hosp hp hr hrs hs ht hwy hypoth ib ibid ichthyol ign illus illust imit imper imperf impers impf impv inc
  incl incr ind indef indic induc inf infin init inorg insp inst instr int intens interj internat interrog intr
  intrans inv invt irreg isl ital j jct jg jour jr js jurisp k kb kc kcal kg kl km kn kph kr ks kt kw l lb lbs lbw
  lect lexicog lg lgth liq lithol ll lm ln loq ls ltd lv lx m manuf masc mb mdse meas mech metaph meteorol mf mfd mfg
  mfr mfrs mg mgr milit min mips mirv mirved mirving mirvs misc mk mks mkt ml mp mpg mph ms mt mtg mtge mycol n natl
  naut navig neut nr ns numis ob obb obdt obj obs obstet occas oceanog oct opp orch ord ordn org orig ornithol oz p
  palaeontol pathol payt pc pct pd petrog pf pg phil philol philos phonol photom phr phren phys pizz pk pkg pkt pkwy
  pl plur pm polit pos poss pp ppd ppm ppr pr pred pref prem pres pret prev priv proc pron propr prov prox prs ps psf
  psia psid psychoanal psychol pt ptg pts publ pvt pwt q ql qr qs qt qto qts qty qu ques quot r rall rcd rcpt rd recd
  rect redupl refl rel rept req resp retd rheo rhet riv rm rms rpm rps rpt rs rt rte s sb sc sch sci scr sd secy sem
  seq seqq sf sgd shpt shr shtg sld sle sociol sp specif spp sq sqq ss ssh st stacc std ster stg stge str subj superl
  supp suppl supt surg surv sym synd synop syst t tb tbs tbsp teleg ter terr terrs theol therap tn tnpk topog tox tr
  transf transl transp treas ts tsp ttys twp typ typw u ufo ufos uhf ult univ usu v val vb vel vhf vil viz vlf vo voc
  vs vulg vv w wd whf whsle wk wkly wmk wpm ws wt x xs y yd yr yrs ys z zool zs
`;

const ROMAN_NUMERAL = /^m{0,3}(?:cm|cd|d?c{0,3})(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})$/;

const WORDS_LIKE_NUMERALS = ['div', 'i', 'li', 'mi', 'mix', 'mm', 'xi'];

let abbreviations: Set<string> | undefined;

/** Whether an English entry in lower case is only an abbreviation, a letter or a Roman numeral. */
export function isAbbreviation(entry: string): boolean {
  abbreviations ??= new Set(ABBREVIATIONS.trim().split(/\s+/));
  return abbreviations.has(entry) || (ROMAN_NUMERAL.test(entry) && !WORDS_LIKE_NUMERALS.includes(entry));
}
