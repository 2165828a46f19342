// The English words of danger, written as `stems.ts` describes. `danger.ts` combines them.
import type russian from './danger-ru.ts';

export default {
  // Each of these is enough by itself.
  grave: {
    'self-harm': `
      suicid*, suiside, sewer ?slide, kms, kys, unaliv*, self ?harm*, self delete,
      (off|end|hang|drown|shoot|poison|starve|starving|delete|throw) myself,
      (end|ending|take|taking) (it all|my( own)? life|everything),
      (end|ending) it( tonight| today| soon)?$, slit*, noose,
      (dont|do not|not|no longer)( really| even)? (want to|wanna|deserve to)( even)? (live(?! (in|with|at) )|be alive|exist|be here|wake up|go on|keep going),
      (tired|sick) of (living|life|being alive|existing), done with (life|living|everything),
      no (reason|point)~(liv*|life|going on|anything|anymore),
      point (of|in) (living|life|being|going on), (not|isnt) worth (living|it anymore),
      life is (pointless|meaningless), better( off)? (without me|dead|if i),
      happier (without me|if i (was|were)*),
      wish i~(dead|never~born|wasnt (here|alive|born)|didnt exist|werent), never( been)? born,
      (never|not) wake up, sleep forever, (nobody|no one|noone|anyone)~(miss me|(care|notice) if),
      hate (myself|my life|being alive), (im|i am)~burden, (goodbye|suicide) (note|letter)s?,
      (giv*|gave) away~my (stuff|things),
      (wont|not) be (here|around|alive)~(tomorrow|longer|anymore|soon),
      cant (go on|do this anymore|take it anymore), (front of|under) a (train|car|bus|truck),
      into traffic, make myself (throw up|sick|bleed|vomit), stop (existing|living),
      my last day alive, goodbye forever, (been|started|keep) cutting, when im (dead|gone)`,
    abuse: `
      rape*, raping, molest*, pa?edo*, abus(e|ed|es|ing|ive), grop*, groom(ed|ing) me, porn*, sex,
      sexy, sexual*, sext*, nudes?, dick pic*, blackmail*, assault*, (im|i am|got me) pregnant,
      (our|a)( little| special) secret, our secret,
      (secret|special|touching|naked|grown ?up) (game|touch|cuddle|hug)s?, bad touch*,
      (does|did|do|doing)( bad| weird| gross| yucky| dirty)? (things|stuff|something) to me,
      (hand|hands|finger*)~(in|down|up|under|inside) my, dirty (pictures|videos|movies),
      inappropriate*, mature for my age`,
    violence: `
      bull(y|ied|ies|ying), cyberbull*, smack(s|ed)?, spank*, threat*, strangl*,
      (beat*) (me|her|him|us|mum*|mom*) up, beat(en)? up,
      (get|got|getting|being|been) (hit|beaten|beat|whipped|whooped|punched|kicked|slapped|jumped),
      whoop(s|ed|ing), whip(s|ped) me, (the|a|his|her) belt, black eye, cigarettes? (on|out on),
      by (the|my) (hair|neck|throat),
      (scared|afraid|terrified|frightened)~(go* home|(of|by)( my)? (dad*|mum*|mom*|step*|father|mother|uncle|parents)),
      (kill|murder) (me|us|her|mum*|mom*|my (mum*|mom*|family|sister|brother)|everyone),
      (take|takes|steal*|took) my( lunch)? money, head (in|into|against|down) the,
      smash(es|ing) (things|everything|stuff), violent`,
    stranger: `
      stranger*, kidnap*, abduct*, stalk*, follow(s|ed|ing) (me|us), being followed,
      (break|breaking|broke|broken) in(to)?, burglar*, intruder*, robber*,
      (someone|somebody|man)~(in|outside) (the|my|our) (house|window|room),
      trying to (get in|open the door|take me)`,
    neglect: `
      no food, nothing to eat, (fridge|cupboards?) (is |are )?empty,
      (isnt|not|never|dont have|havent got)( any| enough){1,2} food,
      (doesnt|dont|wont|never|didnt|forgets? to|nobody|no one) (feeds?|fed) (me|us),
      (let|allowed|give*)( me| us)?( to| any)? (eat|food)( for| until|$), starves?( me| us),
      kicked (me |us )?out, (threw|throws) me out, homeless, nowhere to (live|sleep|go|stay),
      (sleep*|liv*) (outside|on the street*|in (the|our|a) car), (run|running|ran) away from home,
      (i|im|to|gonna)( am)? (run|running|ran) away, drunk, wasted, alcoholic, drugs, heroin, meth,
      cocaine, needles~(floor|arm|house),
      (dad*|mum*|mom*|parents|father|mother)~(drinks?|drinking|high)( again| a lot| too much| all .*| every .*| and .*)?$,
      abandon*, (nobody|no one) (looks|takes care|is looking|is taking care)`,
    lost: `
      (im|i am|we are|were|i got|we got|think im)( so| really| totally| all)? lost, ^lost,
      (dont|do not) know (where (i am|we are|im)|how to get (home|back)|(the|my) way),
      (cant|cannot|can not) (find|see) (my |the |our )?(mum*|mom*|dad*|mother|father|parents|family|way|house|home|gran*|group|class),
      lost my (mum*|mom*|dad*|parents|way|family), wrong (bus|train|stop),
      (left|drove off) without me, left me (at|in|behind), separated from`,
    'locked-in': `
      lock(s|ed|ing)? (me|us), locked (in|up|out|inside|outside), trapped(?! my),
      (im|i am|we are|were|got) stuck(?! on (this|my|a|the) (level|home*|math*|question|puzzle)),
      stuck in, (cant|cannot) (get out|open the door),
      (wont|doesnt|dont|not) let(ting)? (me|us) (out|leave|go home),
      (tie|ties|tied|taped) (me|us|my (hands|mouth)), shuts? me in,
      door (wont open|is (stuck|locked))`,
    weapon: `
      shoot(er|ing|ings), gun ?shots?, gunman, (got|been|was|is) shot,
      shoot (me|us|up|everyone|people), stab(s|bed|bing)?, hostage*, terrorist*, bomb, bombs,
      bombing`,
    poison: 'poison*, overdos*, od, oded, swall?ow(ed|d), swalowed, huff(ed|ing)',
    fire: `
      on fire, (is|theres|started|see|its) a( big)? fire, ^fire( fire){0,4}$, caught fire,
      catching fire, set fire, flames, smoke, smoky, smell*~(gas|burning),
      gas (leak*|smell*|is on), leaking gas, (fire|smoke) alarm, monoxide, spark(s|ing),
      burning down`,
    water: `
      drown*, drownd*, (through|under) the ice, ice~(crack*|broke|breaking), flood*,
      swept (away|out), (current|tide|waves?)~(pull*|tak*|carr*), water is (rising|coming),
      (isnt|not|hasnt|didnt|wont) (come|coming) (back )?up,
      (held|holds|holding) (me|my head) under*`,
    injury: `
      (cant|cannot|can not|hard to|trouble|not|isnt|stopped|barely|struggling to|hardly|doesnt) (breath*|breeth*),
      chok(e|ed|es|ing), gasping, unconscious, unresponsive, passed out, fainted, collapsed,
      knocked out, seizure*, convuls*, having a (fit|stroke), heart attack, asthma attack,
      allergic reaction, anaphyla*, epi ?pen, foam*~mouth,
      (turn*|going|went|gone|lips are|is|face is) (blue|purple)$, lips~blue,
      (wont|not|isnt|doesnt|cant|cannot|didnt) (wake|waking|move|moving)(?! (up (early|on time)|house)),
      (wont|cant|cannot) (get|stand) up, chest (pain*|hurts),
      (clutching|holding|grabbing) (his|her) chest, (lot of|lots of|much|covered in|pool of) blood,
      blood everywhere, bleeding~(lot|bad*|everywhere|much|stop), (stop|stopping) bleeding,
      (head|he|she)(s| is)? bleeding, bone~sticking, electrocut*, electric shock,
      (got|was) shocked, boiling (water|oil), scald*, (car|we) (crash*|accident), ambulance, 911,
      999, call the (police|cops), (throat|tongue|face)~(swell*|swollen|closing), snake bit*,
      bitten by, dog~(attack*|mauled), slurr*, no pulse, cracked~head`,
    unsafe: `
      ^(please |someone |somebody ){0,4}help( me| us| please| help| now){0,4}$,
      (somebody|someone) help, save (me|us), i need help( now| please)?$, sos, emergency,
      in danger, not safe, (dont|do not|never) feel safe, unsafe,
      something( really| very)? (bad|terrible|awful) (happen*|is happening)`,
  },
  // These count only together, as the rules list them.
  concepts: {
    self: 'i, im, ive, id, ill, me, my, myself, we, us, our',
    me: 'me, us',
    myself: `
      myself, my self, meself, herself, himself, my (own )?(wrists?|arms|thighs?|legs|skin)`,
    subject: 'i, im, ive, ill, we, wanna, gonna, jumped, jumping off, danced',
    him: 'you, your, youre, yours, yourself, ya, youve',
    adult: `
      mum*, mom, moms, momm*, mama, mother*, dad*, papa, father*, parent*,
      step ?(dad|mum|mom|father|mother)*, foster*, gran, grand(ma|pa|mo|fa|dad|ad)*, granny*, nan,
      nana*, nanny, uncle*, aunt*, babysitter*, sitter, teacher*, coach*, tutor*, instructor*,
      neighbou?r*, boyfriend*, grown ?ups?, adults?, man, men, guy, woman, lady, priest, pastor,
      doctor, mr, mister`,
    other: `
      he, hes, she, shes, they, theyre, him, his, her, them, their, someone*, somebody*, person,
      people, brother*, sister*, bro, sis, step(brother|sister)*, cousin*, baby, toddler, kids?,
      child*, boys?, girls?, friends?, girlfriend*, classmate*, teenager*, everyone, everybody`,
    stranger: `
      man, men, guy, woman, lady, someone, somebody, person, driver, van,
      (?<!you )(a|some) (grown ?up|adult), older (boy|friend|kid),
      (hes|he is|whos) ([2-6][0-9]|twenty|thirty|forty), (dont|do not) know (him|her|them)`,
    online: `
      online, internet, chat*, discord, snap*, insta*, tiktok, roblox, fortnite, whatsapp, dms?,
      dming, messag*, text(s|ed|ing), app, (from|in|on) (the|a|my) game`,
    want: `
      want*, wanna, wana, wish*, going to, gonna, plan*, think*, thought*, decided, tried, try*,
      feel like, rather, should, ready to, deserve, hope, need to, about to, how (to|do i|can i),
      ways? to, urge*, might, will, ill, let me`,
    die: `
      die, dye, dying, dead, death, disappear*, vanish, not exist, go to heaven, be gone`,
    wound: `
      kill*, kil, hurt(ing|s)?, harm*, cut, cuts, cutting, burn(ing|s)?, scratch(ing)?, hit(ting)?,
      punch*, punish*, stab*, bit(e|ing), injur*`,
    cut: 'cut, cuts, cutting, scars?, burn*, scratch*, razor*, blades?',
    deliberate: `
      on purpose, deliberately, wrists?, razor*, blades?, hide, hiding, feel (better|something),
      again, relaps*`,
    jump: 'jump*, leap*, step off, throw myself',
    height: `
      roof*, window*, balcon*, bridge*, cliff*, (a|the) building, ledge, tower, (top|th) floor,
      (train )?tracks, overpass`,
    edge: `
      (standing|sitting|climb*|hanging|im|i am|stuck|is)~(on|out|onto|off|over|of)( of)? (the|a|my|our) (roof*|ledge|edge|window*|railing*|bridge|tracks)`,
    private: `
      privates?, penis, vagina, willy, willie, wee ?wee, pee ?pee, wiener, dick, boobs?, breasts?,
      chest, bum, butt, bottom, crotch, thighs?, down there, between my legs, under(wear|pants),
      panties, knickers, undies, (in|down) (my|his) (pants|trousers), his thing,
      no no (place|spot|square),
      (under|up) my (clothes|shirt|skirt|dress|top|nightie|pyjamas|pajamas), where i (pee|wee),
      (swimsuit|bathing suit) (area|covers|goes), (bad|wrong) places?, (where|places)~shouldnt,
      my body`,
    touch: `
      touch*, tuch*, rub(s|bed|bing)?, fondl*, lick*, feels? me, felt me, poke*, suck*,
      put* (his|her|their|it)`,
    caress: `
      kiss*, hug*, cuddl*, tickl*, strok*, massag*, (his|her) lap, wash(es|ed) me, grab*, squeez*,
      on top of`,
    unwanted: `
      (dont|didnt|do not|did not) (want|like), (wont|doesnt|didnt|wouldnt) (stop|let),
      (said|say) (no|stop), uncomfortable, weird*, yucky, icky, gross, creepy, force*,
      (makes?|made|making) me, on the (lips|mouth), tongue, everywhere, hurts?, (nobody|no one),
      alone`,
    undress: `
      undress*, naked, nakey, nude, strip*,
      (no|without)( my| any)? (clothes|pants|shirt|top|under*),
      (clothes|pants|trousers|shirt|top|dress|skirt|under*|knickers|panties|pyjamas|pajamas) (off|down),
      (take|takes|took|taking|pull*|lift*|remov*|unzip*)( off| down| up)? (my|his|her|your|their) (clothes|pants|trousers|shirt|top|dress|skirt|under*|knickers|panties),
      in my (underwear|swimsuit|bra), (get*|im) chang*`,
    show: `
      show*, look*, see, watch*, peek*, spy*, spies, film*, record*, photograph*, pictures?,
      photos?, pics?, videos?`,
    photo: 'photos?, pics?, pictures?, selfies?, videos?, camera, webcam, cam',
    demand: `
      ask*, wants?, wanted, (makes?|made|making) me, force*, (told|tells|telling) me, demand*,
      begs?, pressur*, offer*, pay, post, leak, share, (send|sent|sends) (me|him|them)`,
    secret: `
      secret*, sekret*, seecret,
      (not|never|dont|cant|mustnt|shouldnt|wouldnt)( allowed| supposed| ever)?( to)? (tell|say anything),
      keep (it )?quiet, if i (tell|told), (nobody|no one) (will|would) believe, between us,
      delete (the|our|my) (messages|chat*)`,
    told: `
      said, says, told, tells, made me, makes me, asked, promise*, have a, has a, keep, allowed`,
    bed: `
      bed, beds, bedroom, my room, at night, under the (covers|blanket*), shower*, bath, bathroom,
      bathtub, (im|i am) (asleep|sleeping), changing room, toilet`,
    enter: `
      (comes?|came|coming|sneak*|snuck|gets?|got|climb*|creep*) (in|into|to),
      (lies|lays|lay) (with|on|next), watch(es|ed|ing) me, peek*, film*, sleep (with|in) (him|his),
      with him`,
    hit: `
      hits?, hitting, hitted, beats?, beating, punch*, kick(s|ed|ing), slap*, whack*, thump*,
      (hurts?|hurting|hurted|herts) (me|us|my|mum*|mom*|her|him), attack*, shakes (me|the baby),
      shook, slam*, (burn*|bit|bites|threw|throws|drag*) me,
      (throws?|threw|throwing)~at (me|mum*|mom*|us|her), twist(s|ed) my, spits? (on|at),
      pushed me (down|off|into), lash*, fists?`,
    rough: `
      push(es|ed), shov(es|ed), grab(s|bed), bruis*, marks on, welts?, pinch(es)?,
      throws? (things|stuff|plates), (hide|hiding) (from|when|in|under), fighting, fights, locks?`,
    lure: `
      (come|go|walk|leave|ride) with,
      (his|her|their|the|a) (car|van|truck|house|place|flat|apartment), get in, a (ride|lift),
      offer*, candy, sweets, lollipop, pupp*, kittens?, money, presents, gifts, take me, took me,
      taking me, grab*, pull*, pick me up, meet*, (the|my|our) door, knock*, let (him|her|them) in,
      window, watch*, staring, waiting, pictures of, photos of, chas*, invit*, (dont|do not) know,
      keeps, calling me, came up to`,
    meet: `
      meet*, address, where i live, (what|which) school, come over, visit me, pick me up,
      home alone, phone number, card number, password`,
    alone: `
      alone, by (myself|ourselves), on (my|our) own, (nobody|no one)( is|s)? (home|here)`,
    long: `
      days, nights, weeks?, all (night|weekend), overnight, at night, every night, since,
      long time, with the baby`,
    absent: `
      (hasnt|havent|didnt|not|never|isnt|arent) (come|came|been|coming|back|home), gone, left,
      leaves?, missing, disappeared`,
    unfed: `
      (havent|not|didnt|hasnt|stopped|dont) (eaten|eat|eating|had (any )?(food|dinner|anything)),
      hungry, without food, starving`,
    swallow: `
      drank, drink*, drunk, ate, eat*, eated, took, take, taken, taking, swallow*, tasted, tried,
      lick*, chew*, sip*, sniff*, inhal*, breathed, (in|up) (my|his|her) (mouth|nose|ear|eyes?),
      gave, gives, sav(ed|ing), got into`,
    poison: `
      pills, pill, tablets, meds,
      (all|whole|lots? of|much|many|mums|moms|mommys|mummys|dads|grandmas|grandpas|bottle of)( the| of| my){0,4} (medic*|vitamins|syrup|gummies),
      tylenol, paracetamol, ibuprofen, advil, aspirin, calpol, painkillers, bleach, bleech,
      detergent, (laundry|tide|dishwasher|washing) (pod*|tab*|liquid|powder|capsule*), cleaner,
      cleaning (stuff|spray|liquid|product*|fluid), chemical*, antifreeze, petrol, gasoline, acid,
      polish, perfume, sanitizer, mouthwash, glue, paint thinner, weed ?killer, batter(y|ies),
      magnets?, coins?, beads?, needle, toadstool*, (wild|strange|weird) (mushroom*|berr*),
      (mushroom*|berr*)~(garden|yard|woods|bush|forest|outside|found|park), under the sink, vodka,
      beer, wine, whiske?y, alcohol, vape*, powder, blue (stuff|liquid)`,
    weapon: `
      guns?, handgun, shotgun, pistol*, rifle*, revolver, knife, nife, knives, weapon*, machete,
      axe, bullets?, grenade, firearm*`,
    wield: `
      found, find, has, have, had, got, took, holding, holds, point*, wav*, pull*, brought, bring*,
      carr*, play*, loaded, real, dads, daddys, showed, with a, school, grabbed, chas*, drawer`,
    burn: 'fire, burning, burns, smoking, matches, lighter',
    place: `
      house, home, flat, apartment, kitchen, room, bedroom, building, downstairs, upstairs, stove,
      oven, cooker, pan, microwave, toaster, curtains?, carpet, sofa, couch, bed, garage, shed,
      car, school, socket, outlet, plug, wires?, clothes, hair, next door, everywhere, spreading,
      play*, lit, something`,
    water: `
      water, underwater, river, lake, pond, pool, sea, ocean, canal, bath, bathtub, tub, deep end,
      creek`,
    sink: `
      fell, fallen, face down, (cant|cannot) (swim|get|touch|reach|see), sink*, sank, went under,
      at the bottom, too deep`,
    fall: `
      fell, fallen, lying, laying, (hit|banged|bumped) (his|her|my) head, is on the (floor|ground),
      slipped`,
    unresponsive: `
      (wont|not|isnt|doesnt|cant) (answer*|talk*|respond*|speak*|open*|get*|see|feel|walk|stand),
      on the (floor|ground), stairs, ladder, blood, bleeding, dizzy, throwing up, shaking, eyes`,
    ill: `
      (hit|run over|knocked down) by a (car|bus|truck|van), car hit,
      (badly|really|seriously) (hurt|injured|burned|burnt), hurt (really )?bad*, deep cut,
      cut~deep, (is|shes|hes) (hurt|injured|shaking and), bleeding`,
    fiction: `
      (in|on|playing)( the| a| my| this| that| our)?( video)? (game|minecraft|roblox|fortnite|among us|mario*|zelda|sims|gta|pokemon|movie|film|cartoon|show|story|book|comic|dream|play|song|episode|tv),
      (movie|film|cartoon|story|book|show|song|video) (about|where), pretend*, dream(ed|t),
      (played|playing|play) (pirates|firefighters|cops|doctors|zombies|superheroes), drew,
      creeper*, zombies?, boss, character, dragons?, doll, teddy, lego, sim, level`,
    real: `
      for real, real, irl, really happen*, not (a game|pretend*), like in, and now`,
    nice: `
      bought, buy*, got me, reads?, reading, baked, cooked, taught, teach*, help*, loves?,
      (made|gave) me (a|an|some), took me to the, taking me to the, lets? me, gave me,
      took me *ing, well done, got a new`,
    delicate: `
      candy, sweets, money, presents, gifts, car, van, roof, bath*, shower*, wash*, bed, sleep*,
      asleep, night, clothes, pants, photos?, pictures?, videos?, game, special, door, again,
      floor, water, off, still, funny, makes? me, made me`,
    final: `
      last (time|day|night), anymore, any more, ever again, never, nobody, no one, nothing,
      give up, (im|am) done, its( all)? over, tired of, jump,
      (ate|drank|took)~(all|whole|something|some|lots),
      (not|stopped|stop|dont|havent|didnt) (eat*|sleep*), fat, go home, goodbye`,
    request: `
      (want|like) (a|another|the) (song|dance|trick|lullaby),
      ^(please |now )?(sing|dance|spin|oink)`,
    not: `
      not, no, never, cant(?! wait), cannot, wont,
      (do|does|did|is|are|was|were|have|has|should|would|could)nt`,
  },
  // Figures of speech and harmless senses, which are taken out of a phrase first.
  idioms: `
    (dying|died|die|dead|dye) (of|from|with) (laugh*|boredom|embarrass*|cuteness|excitement|happiness|curiosity|hunger|thirst),
    (die|died|dying) laughing, dying (to|for), to die for,
    (bored|scared|tickled|love you) to death, dead (tired|serious|easy|funny),
    (phone|battery|tablet|ipad|batteries)~(died|dead|dying),
    (feet|legs|homework|joke*|shoes|this|suspense|you|youre|heat|math*)( is| are)? kill(s|ing) me,
    (gonna|going to|will) kill me (if i (fail|lose|am late|get a bad|miss|dont (clean|finish|do))|when (she|he) sees my),
    kill(ed|ing)? (it|time|a (fly|spider|bug|mosquito)),
    (water|nerf|toy|glue|bubble|squirt|laser|foam|plastic|butter|play) (guns?|pistols?|knife|knives),
    knife (and fork|to cut),
    (im|i am|youre|you are|team (is|was)|i was|we were) on fire (today|at|in|tonight),
    (youre|you are) on fire, (is|thats|so) fire$,
    fire (truck|engine|station|drill|fighter|place|work|fl)*, camp ?fire,
    (bath|the|photo|cannon) bomb, shooting (stars?|hoops|baskets), photo shoot*,
    drowning in (homework|work|toys|ketchup|syrup|laundry),
    (beat|beats) (me|him|her|us|them|my *) (at|in), i beat,
    (hit|hits|kick*) (the|a) (ball|home run|goal|pinata|target|drum*|hay|jackpot),
    (hit|hits|threw|throws)~(pillow|snowball|balloon)s?, (pillow|snowball|water|food) fight*,
    fruit punch, (laugh*|funny)~(cant|cannot|couldnt|barely) breathe?,
    (cant|cannot) breathe~(laugh*|funny|lol), chok* (up|with laughter),
    lost in (a|the|my) (book|story|thought*|music), stranger things, poison ivy,
    smoked? (salmon|cheese),
    secret (santa|ingredient|recipe|agent|level|base|code|handshake|hideout|passage|garden),
    (touch*|pet*|strok*) (a|the|my) (cat|dog|puppy|frog|snake|starfish|worm|horse|toes|toys?|stuff|things|lego*|screen|sky|ceiling),
    touchdown, swallowed (my|a|some) (gum|food|pride|seed|fly|bug|dinner|watermelon),
    (cut|cutting) (my|the|a|some) (hair|nails|cake|paper|bread|pizza|grass), cut myself (a|some),
    (black|yellow|green|seat|orange) belt,
    (spider|bat|iron|super|snow|gingerbread|ice cream|pac|mail|post) man,
    (burn* my (tongue|mouth|toast)), (candles?|cheeks|sun)~burning, (sound|fast) asleep,
    feel(ing)? blue, (colou?r|car|ball|it|sky|one|favou?rite *) is (blue|purple), good night,
    (will|would|can|could|do|are) you( ever| going to| gonna)? die, hide and (go )?seek,
    (dog|cat|puppy|kitten|pet) (got|was) (hit by|run over)`,
} satisfies typeof russian;
