medicines: >-
  acetaminophen adderall advair advil albuterol aleve allegra allopurinol ambien amiodarone amoxicillin aripiprazole
  aspirin ativan augmentin baclofen bactrim benadryl biktarvy buprenorphine bupropion buspirone carbamazepine carvedilol
  cefalexin celebrex celecoxib cephalexin cetirizine cialis cipro claritin clomid clonidine clopidogrel codeine
  colchicine concerta coumadin crestor cyclobenzaprine cymbalta depakote diclofenac digoxin diltiazem diphenhydramine
  donepezil effexor eliquis entresto estradiol ezetimibe farxiga fentanyl finasteride flexeril flomax flonase gabapentin
  glimepiride glipizide heparin humalog humira hydroxychloroquine hydroxyzine imodium insulin isotretinoin accutane
  januvia jardiance keflex keppra klonopin lamictal lantus lasix latanoprost letrozole levetiracetam levodopa lexapro
  lipitor lithium loratadine lyrica melatonin meloxicam methadone methotrexate methylphenidate metronidazole mirtazapine
  montelukast morphine motrin mounjaro mucinex naltrexone naproxen nexium nitrofurantoin nitroglycerin norco nyquil
  oxycontin ozempic paracetamol paxil paxlovid penicillin pepcid percocet phentermine phenytoin plavix pregabalin
  prilosec progesterone prozac ritalin seroquel sertraline sildenafil singulair spironolactone suboxone sudafed sulfa
  symbicort synthroid tadalafil tamiflu tamoxifen tamsulosin testosterone tirzepatide tizanidine topiramate tramadol
  trazodone tretinoin trulicity truvada tylenol valium valproate valtrex venlafaxine ventolin verapamil viagra vicodin
  vyvanse warfarin wegovy wellbutrin xanax xarelto zoloft zolpidem zyrtec
# The endings that the makers of generic names must use.
endings: >-
  pril sartan olol statin dipine prazole azole cillin mycin floxacin cycline oxetine azepam zolam triptan triptyline
  gliptin flozin glutide thiazide semide xaban codone profen isone olone asone trigine apine idone dronate setron tidine
  umab imab tinib ovir thyroxine formin opram terol
insurers: [
  Aetna, Ambetter, Anthem, Blue Cross, Blue Shield, Bupa, Centene, Cigna, Delta Dental, Highmark, Humana, Kaiser,
  Medicaid, Medicare, MetLife, Molina, Oscar, Tricare, United Health, United Healthcare, UnitedHealthcare, WellCare,
]
# Words that may be written with a capital, and tell no insurer from another.
of_any_insurer: care dental health healthcare hmo insurance medical mutual plan plans ppo
# A word of each illness's name.
illnesses: >-
  abscess acid acidity allergic allergies allergy anaemia anemia angina anxiety apnea asthma bacterial benign broken
  bruised bug cancer carpal cataract cavity chickenpox clot cold concussion covid croup cyst deficiency dehydrated
  dehydration depression diabetes diabetic disc disease dislocated disorder earwax eczema effect flu fracture fractured
  fungal fungus gallbladder gallstones gas gerd glaucoma gout hay heartburn hemorrhoids hernia hives hypertension ibs
  impetigo indigestion infected infection influenza ligament lyme measles melanoma migraine migraines mono muscle
  muscular nerve panic piles pink pinkeye pneumonia poisoning psoriasis reaction reflux ringworm rosacea scabies
  sciatica shingles socket sprain sprained stone stones strain strained strep stress stye syndrome tear tennis tension
  thrush thyroid torn tumor tumour ulcer uti vertigo viral virus whiplash
endings_of_illness: itis osis emia algia opathy oma
