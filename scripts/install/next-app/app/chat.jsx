'use client';

import { Pet, usePet, usePetState } from 'statepet/react';

export function Chat() {
  const pet = usePet();
  const { pose } = usePetState(pet);
  return (
    <>
      <p id="client">
        <Pet pet={pet} />
      </p>
      <output>{pose}</output>
      <button type="button" onClick={() => pet.setStatus('thinking')}>
        Ask
      </button>
    </>
  );
}
