# Names, and what people call each other.

known_words:
  # In Latin letters; the same names in Devanagari are known by their sound. None is an everyday word.
  given_names: >-
    abhishek aditya ajay ajit akash akbar akhil akram alok aman amar amarjeet amita anjana ankit anup anwar arif arun arvind asha ashish ashok aslam
    atul avinash babu babulal balbir baldev balwinder bharat bhola bhupendra chetan devendra dharmendra dilip dinesh farhan faisal ganesh gaurav geeta
    girish gopal govind gurdeep gurmeet gurpreet harbhajan hari harish harjeet harpreet hemant imran iqbal irfan jagdish jaspal jaswant javed jitendra
    jyoti kailash kamal kamla kamlesh kapil karan kiran kishan kishore krishna kuldeep lakshmi lalit lata madan mahendra mahesh mamta manish manjeet
    manoj manpreet mohan mohit mukesh munna nadeem narendra naresh naveen nisha nitin omprakash pankaj pappu pawan poonam pradeep prakash pramod
    prashant praveen preeti radha raghav rajendra rajiv raju rakesh ram raman ramu rani ranjeet rashid ravindra rekha riya rohit sachin salim salman
    sameer sandeep sanjeev santosh sarita satish savita seema shankar shiv shyam simran sohan sonu subhash sudhir sukhdev sukhwinder sumit sunil suraj
    surendra sushil tarun umesh usha varun vikas vinay vinod vishal vivek yash yogesh
  surnames: >-
    agarwal ansari bansal chauhan chaudhary desai dubey gill gupta iyer jain joshi kapoor kaur khan kumar malik meena mehta mishra nair pandey patel patil
    qureshi rana rao rathore reddy saini shah sharma sheikh shukla singh thakur tiwari verma yadav
