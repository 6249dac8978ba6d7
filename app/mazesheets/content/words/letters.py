"""Each language's alphabet, and the letters that children write in place of the right one."""

from collections.abc import Sequence
from string import ascii_lowercase

_CROATIAN = "a b c č ć d dž đ e f g h i j k l lj m n nj o p r s š t u v z ž"
ALPHABETS = {
    "en": list(ascii_lowercase),
    "es": list("abcdefghijklmnñopqrstuvwxyz"),
    "pt": list(ascii_lowercase),
    "hr": _CROATIAN.split(),
}

# After each letter: other spellings of its sound, near sounds, and its mirror image.
_SLIPS = {
    "en": "a:e,u,o b:d,p c:k,s d:b,t e:i,a,u f:v,p g:j,k h:w,n i:e,y j:g,d k:c,g l:r,w m:n "
    "n:m o:u,a p:b,q q:k,c r:w,l s:c,z t:d u:o,a,e v:f,b w:r,u x:k,c,s y:i,e z:s",
    "es": "a:e,o b:v,d c:s,k,z,q d:b,t e:i,a f:j,v g:j h:j,g i:y,e j:g,h k:c,q l:y,r m:n n:m,ñ "
    "ñ:n,y o:u,a p:b,q q:k,c r:l,d s:c,z t:d u:o v:b w:g,u x:s,c y:i,l z:s,c "
    "á:a é:e í:i,y ó:o ú:u ü:u",
    "pt": "a:e,o b:p,d c:s,q,g ç:s,c d:t,b e:i,a f:v g:j,c h:i,l i:e j:g,x k:c,q l:u,r m:n n:m "
    "o:u,a p:b,q q:c,k r:l s:z,c,ç t:d u:o,l v:f w:u,v x:s,c,z y:i z:s "
    "á:a,â â:a,ã ã:a,â é:e,ê ê:e,é í:i ó:o,ô ô:o,ó õ:o ú:u",
    "hr": "a:e,o b:p,d c:č,s č:ć,c ć:č,c d:t,b dž:đ,ž đ:dž,d e:i,a f:v g:k h:k,v i:e,j j:i,lj "
    "k:g l:lj,r lj:l,j m:n n:m,nj nj:n,lj o:u,a p:b r:l s:z,š š:s,ž t:d u:o v:f z:s,ž ž:š,z",
}
_STAND_INS = {
    language: {entry.split(":")[0]: entry.split(":")[1].split(",") for entry in table.split()}
    for language, table in _SLIPS.items()
}
_OFTEN_DOUBLED = {"en": set("bcdfglmnprst"), "es": set("lr"), "pt": set("rs"), "hr": set()}


def slips_for(language: str, word: Sequence[str], place: int) -> list[str]:
    """What a child may write at this place: a stand-in, the letter after it, or the last again."""
    right, before = word[place].lower(), [each.lower() for each in word[1:place][-1:]]
    skipped_to = [each.lower() for each in word[place + 1 : place + 2]]
    doubled = [each for each in before if each in _OFTEN_DOUBLED[language]]
    slips = [*_STAND_INS[language].get(right, ()), *skipped_to, *doubled]
    return [each.upper() if word[place].isupper() else each for each in slips if each != right]
