/** Given names that hint at a pronoun, and capitalised words that name nobody. */
import { wordSet, wordTable } from './list';

export const GIVEN_NAMES = wordTable<'she' | 'he' | 'either'>({
  she: `achieng almaz amal anaya anouk awa bea bernice berta binta bisi bree callie carys chebet clea devi dewi dilly dina dot dunya edie edna effie elif elke esperanza flo folake giulia halima hanna ilse inga inês jada jamila joanne juniper kamala keisha kemi lilian linh lise lotte lupita luz mae maeve mali malia marina marnie milly moana morag noura nyambura oona paige peggy pilar posy priscilla priti rosita sanne sofía soraya suki tallulah tasha tilda wilma yusra zadie zahra zodwa alison amanda angela audrey barbara brenda bridget carrie cathy christine connie debbie donna eileen elaine gwen heather jackie kathy kelly kirsty laila lauren leonie lorna mandy marion maureen melissa michelle nadine nicole norma pam patricia rhoda rosemary sharon sheila stephanie sylvia teresa tracy valerie vanessa veronica yvonne adhiambo akoth atieno wambui njeri nakato nandi palesa zanele zinhle nokuthula busi refilwe amahle ifeoma nneka yetunde abeni asmaa hawa mariama safiya zawadi rehema subira pooja radha sunita aditi ananya mei-ling xiu abby celeste doris mavis hilda velma hattie imogen gia wanda zelda shirin aroha yuna sigrid marguerite abena abigail ada adaeze adaora adjoa agnes aiko aisha akinyi akosua alice alicia ama amara amber amelia
    amina amira amy ana anika anita anjali ann anna anne annie anya aria asha astrid ava aya ayesha beatrice becky bella
    beth betty bia bianca camila carla carmen carol caroline catherine charlotte chiara chioma chloe cinderella claire
    clara cleo cora daisy deepa diana divya dora dorothy edith efua eleanor elena eliza elizabeth ella ellen ellie elsa
    elsie emily emma erin esi esme esther eva eve evie faith farah fatima fatou fiona flora florence freya gabriela gemma
    gita gloria goldilocks grace greta gretel hana hannah harriet hazel heidi helen holly hope ida imani ines inés ingrid
    irene iris isabel isabella isla ivy jade jane janet jasmine jennifer jenny jess jessica jill joan josie joy judy julia
    julie june karen kate katie kavya keiko lakshmi lara laura layla leah leila lena lerato lila lily lina linda lindi
    lindiwe lisa liz lizzie lola lottie louise lucia lucía lucy lulu luna lydia mabel maggie maisie mara margaret maria
    maría mariam marie marta martha mary maryam matilda may maya meena meera meg megan mei mercy mia mila millie mina mira
    miriam molly monica nadia nala naledi nancy naomi natalie natasha neema nell ngozi nia nina nisha nomsa nora olga olive
    olivia paula pearl penny petra phoebe pia pippa polly poppy priya rachel rania rapunzel rebecca rita rosa rose rosie
    ruby ruth sadie sakura sally salma samira sana sandra sara sarah sita sofia sonia sophia sophie stella sue susan susie
    suzy tanya tara tess tessa thandi tia tilly tina uma valentina vera victoria violet wanjiru wendy willow yara yasmin
    yuna zainab zara zoe zoë zola zuri`,
  he: `abel agus aksel anselm arun baraka barnaby barry bartek benji beto bilal bongani boris brad bram brandon brody callum cole connor craig dawit desmond dex elio ewan ezra farid gabe gil gopal hal haris haruto harvey hemi jakub jomo kabir kasim kenta klaus kwesi kyle lasse matteo moussa nate neville nigel niko nils olaf piet rafa rhys rocco rollo rory rudi rupert salim sid sizwe tendai tiago tito tobias tomasi wafula wes wilf wyatt yonas zain adrian alfred andreas anthony bernard cedric christopher clive derek dominic douglas duncan edgar ernest francis gerald gordon graham howard jeremy jonathan keith kenneth larry leonard malcolm nicholas norman philip ralph raymond roger roy russell scott steven stuart terry trevor vincent wayne odhiambo ochieng okello mwangi kariuki kiprop barasa wanyonyi simiyu mandla sibusiso tau tebogo kagiso chukwudi segun kunle yao abdi bakari hamisi jabari omari rajesh sanjay suresh aarav lev walt joão ramón stavros edwin jonah amos hugh otis piotr sunil wiremu len vern abdul abe adam aditya ahmed ahmad akira alan albert aleksei alfie ali amir amit anansi anders andre andrew
    andy anil anton antonio archie arjun arlo arthur ben benjamin bert bill billy bob bobby brian bruno caleb carl carlos
    charles chidi chinedu colin dan daniel danny dave david dennis dev diego dmitri ed eddie edward eli emeka emil emre eric
    erik ethan felix femi finn frank fred freddie gabriel gary george greg gus hamid hamza hank hans hansel harold harry
    hassan henry hiro hugo ian ibrahim idris imran isaac ivan jabu jack jacob jake jamal james jason javier jeff jim jimmy
    joe joel john johnny jonah jonas jorge jose josé joseph josh juan juma kamau karim ken kenji kevin kofi kojo kwame kwaku
    lars leo leon lewis liam louis luc luca lucas luis luke malik marco marcus mark martin mateo matt matthew max michael
    miguel mike milo mohammed moses muhammad musa nathan ned neil nick nico noah obi oliver ollie omar oscar oskar otieno
    otto owen pablo patrick paul paulo pedro pete peter phil pierre rafael rafi rahul raj raju ramesh ravi ray rex richard
    rob robert rohan ron ryan samir samuel santa sean simon sipho stan stanley stefan steve sven tariq ted thabo themba theo
    thomas tim timmy toby tom tomas tomás tommy tony tunde victor vikram vusi walter will william yaw yusuf zach zack`,
  either:
    'alex ash bo charlie chris jamie jo jordan jun kai kim lee lin morgan noor pat pip quinn ren riley robin jay wren sam sasha sunny taylor yuki',
});

export const NOT_NAMES =
  wordSet(`monday tuesday wednesday thursday friday saturday sunday january february march
  april july august september october november december christmas easter eid diwali ramadan hanukkah halloween holi
  thanksgiving new_year english french spanish german chinese japanese arabic swahili zulu hindi italian african
  american indian british european asian africa america asia europe australia antarctica arctic england scotland wales
  ireland britain france spain italy germany china japan india kenya ghana nigeria uganda tanzania ethiopia egypt
  brazil mexico canada russia peru pakistan london paris rome tokyo delhi mumbai nairobi lagos accra cairo berlin
  new_york chicago sydney earth mars jupiter saturn venus neptune pluto mercury nile amazon sahara everest atlantic
  pacific lego coke pepsi google youtube instagram facebook whatsapp netflix nike toyota ford iphone ipad xbox tv dvd
  gps pov cu ecu vo os sfx int ext ok diary god majesty highness lordship ladyship honour excellency sir madam miss mister ma'am maths math internet wi-fi wifi`);

/** A name that begins or ends with one of these is a place, a firm or an occasion. */
export const PLACE_WORDS =
  wordSet(`street road avenue lane drive square park lake river mount mountain mountains hill
  hills valley forest wood woods island bay beach sea ocean desert falls city town village county kingdom land bridge
  station school academy college university hospital hotel cafe café restaurant shop store market mall museum library
  church temple castle palace tower farm zoo airport harbour bank club company ltd inc united festival day eve fair
  cup times news express house cottage manor inn mill hall centre center garden gardens primary north south east west pole planet cape port`);

/** Small words that sit inside a name. */
export const NAME_PARTICLES = wordSet('van von de da del der bin al el la le');
