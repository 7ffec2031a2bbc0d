cmd-forecast = GM: the party's chances, from 1,000 simulated fights, in private
    .name = forecast
cmd-forecast--encounter = One of your encounters. In an open fight, it comes as reinforcements
cmd-forecast--foes = Creatures, such as 3 Wolf, Ogre. In an open fight, they come as reinforcements
